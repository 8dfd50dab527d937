import type { FormulaPlace, PreparingProblems } from '../../model/problems.ts';
import type { Wording } from '../../model/warnings.ts';
import { counted, listed, quote } from './phrases.ts';
import { stepLabel } from './preparing.ts';

const TYPES = {
  number: 'a number',
  text: 'text',
  date: 'a date',
  time: 'a time',
  condition: 'a condition',
};
const HINTS: Record<string, string | undefined> = {
  'number for date': 'Use days(from, to), or a part such as year(date).',
  'number for condition': 'Write if(condition, 1, 0).',
  'number for text': 'Compare it with = or contains(), or read its column as numbers.',
  'text for number': 'Put text in double quotes.',
  'time for text': 'Write a time as "09:30".',
  'date for text': 'Write a date as "2024-12-31", or read its column as dates.',
};

export const partOf = ({ formula, at, length }: FormulaPlace): string =>
  quote(formula.slice(at, at + length));

const either = (names: string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names.map(quote));

export const preparingProblems: Wording<PreparingProblems> = {
  'formula-syntax': (p) =>
    p.length === 0
      ? 'The formula ends too soon. Add a number, a column or "text".'
      : `${partOf(p)} is out of place in the formula. Look for a missing value or operator, and put a name with spaces or signs in [brackets].`,
  'formula-unclosed': (p) =>
    `The ${partOf(p)} in the formula is never closed. Add ${quote(p.close)}.`,
  'formula-too-long': (p) =>
    `A formula may have ${counted(p.most, 'character')}. Derive a part of it as a column first.`,
  'formula-too-deep': (p) =>
    `A formula may nest ${p.most} deep. Derive a part of it as a column first.`,
  'formula-no-column': (p) =>
    `There is no column ${quote(p.name)}. ` +
    (p.nearest.length > 0
      ? `Did you mean ${either(p.nearest)}?`
      : `Text goes in double quotes. The columns are ${listed(p.some, p.total, p.some.length)}.`),
  'formula-no-function': (p) =>
    `There is no function ${quote(p.name)}. ` +
    (p.nearest.length > 0
      ? `Did you mean ${either(p.nearest)}?`
      : `The functions are ${p.known.join(', ')}.`),
  'formula-arguments': (p) => `${partOf(p)} has ${counted(p.given, 'argument')}. Write ${p.usage}.`,
  'formula-type': (p) =>
    `${partOf(p)} is ${TYPES[p.found]}, where the formula needs ${TYPES[p.wanted]}. ` +
    (p.wanted === 'condition'
      ? 'Compare it with a value, using =, < or >.'
      : (HINTS[`${p.wanted} for ${p.found}`] ?? `Give ${TYPES[p.wanted]} there.`)),
  'step-would-break': (p) =>
    `That would break step ${p.number}, ${quote(stepLabel(p.step))}. Change or remove that step first.`,
  'step-needs-name': () => 'A column or a level cannot have a blank name. Give it one.',
  'column-name-taken': (p) => `There is already a column ${quote(p.name)}. Choose another name.`,
  'recode-of-dates': (p) =>
    `Column ${quote(p.column)} holds dates or times, which cannot be recoded. Derive a part such as the month or the hour, and recode that.`,
  'recoded-twice': (p) =>
    `${quote(p.value)} in column ${quote(p.column)} is given two new names. Keep one.`,
  'raw-columns-missing': (p) =>
    `The tree prepares its own columns from the raw ones, and this file lacks ${listed(p.columns)}. Use the file as it was before any renaming, recoding or formula.`,
  'sql-step': (p) =>
    `SQL cannot repeat the step that makes ${quote(p.column)}, because databases differ on ${p.part}. Export Python or JavaScript.`,
};
