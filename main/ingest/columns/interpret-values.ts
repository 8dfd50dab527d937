import type { DateOrder, DecimalMark } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { isDate, parseDate } from '../cells/dates.ts';
import { decidedDecimal, isCode, parseNumber, unitOf } from '../cells/numbers.ts';
import { excerpt } from '../cells/records.ts';
import type { ColumnRules, Tally } from './column-rules.ts';

const FEW_WORDS = 10;
const NUMBERS_PER_WORD = 3;

/** Has no `values` where the column is not of the type that was tried. */
export interface Interpretation {
  /** One for each text of the tally. */
  values?: Float64Array;
  warnings: Warning[];
}

interface Parsed {
  values: Float64Array;
  valueRows: number;
  strays: Strays;
}

export function columnDecimal(texts: string[], rules: ColumnRules): DecimalMark {
  return rules.decimal ?? decidedDecimal(texts) ?? rules.fileDecimal ?? '.';
}

export function interpretNumbers(tally: Tally, rules: ColumnRules): Interpretation {
  const decimal = columnDecimal(tally.texts, rules);
  const parsed = parseAll(tally, rules, (text) => parseNumber(text, decimal));
  const { values, valueRows, strays } = parsed;
  if (rules.type === undefined) {
    if (tally.texts.some(isCode) && !values.some((value) => value % 1)) return { warnings: [] };
    if (!areFew(strays, valueRows)) return { warnings: nearMiss(parsed, rules, 'number') };
  }
  const numbers = tally.texts.filter((_, code) => !Number.isNaN(values[code]));
  return {
    values: values.map((value) => (rules.missing.matchesValue(value) ? NaN : value)),
    warnings: [
      ...reportStrays(strays, valueRows, rules, 'number'),
      ...doubtfulMark(numbers, rules),
      ...droppedUnits(numbers, rules),
    ],
  };
}

export function interpretDates(tally: Tally, rules: ColumnRules): Interpretation {
  if (rules.type === undefined && !tally.texts.slice(0, 1000).some(isDate)) return { warnings: [] };
  const inOrder = (order: DateOrder): Parsed =>
    parseAll(tally, rules, (text) => parseDate(text, rules.dateOrder ?? order));
  const [dayFirst, monthFirst] = [inOrder('dmy'), inOrder('mdy')];
  const parsed = monthFirst.valueRows > dayFirst.valueRows ? monthFirst : dayFirst;
  const { values, valueRows, strays } = parsed;
  if (rules.type === undefined && !areFew(strays, valueRows)) {
    return { warnings: nearMiss(parsed, rules, 'date') };
  }
  const swappable = values.findIndex((value, code) => !Object.is(value, monthFirst.values[code]));
  if (dayFirst.valueRows === monthFirst.valueRows && swappable >= 0) {
    const params = {
      column: rules.name,
      text: tally.texts[swappable],
      line: tally.firstLines[swappable],
    };
    if (rules.type === 'date') throw new InputError('date-order-needed', params);
    return { warnings: [{ code: 'ambiguous-date', params }] };
  }
  return { values, warnings: reportStrays(strays, valueRows, rules, 'date') };
}

function parseAll(tally: Tally, { missing }: ColumnRules, parse: (text: string) => number): Parsed {
  const { texts, counts } = tally;
  const values = new Float64Array(texts.length);
  let valueRows = 0;
  texts.forEach((text, code) => {
    values[code] = missing.matches(text) ? NaN : parse(text);
    if (!Number.isNaN(values[code])) valueRows += counts[code];
  });
  const isStray = (code: number): boolean =>
    Number.isNaN(values[code]) && !missing.matchesInAnyCase(texts[code]);
  return { values, valueRows, strays: findStrays(tally, isStray) };
}

/** Many different numbers and a word or two: the user probably expects a column of numbers. */
function nearMiss(parsed: Parsed, { name }: ColumnRules, type: 'number' | 'date'): Warning[] {
  const { values, valueRows, strays } = parsed;
  const distinctValues = values.filter((value) => !Number.isNaN(value)).length;
  const isNear =
    valueRows > strays.rows &&
    strays.distinct <= FEW_WORDS &&
    distinctValues > NUMBERS_PER_WORD * strays.distinct;
  return isNear ? [{ code: 'kept-as-words', params: { column: name, type, ...strays } }] : [];
}

/** “1.234” is in doubt only where semicolons hint at decimal commas; “1,234” always is. */
function doubtfulMark(numbers: string[], rules: ColumnRules): Warning[] {
  if (rules.decimal ?? rules.fileDecimal ?? decidedDecimal(numbers)) return [];
  const marks = rules.delimiter === ';' ? /[.,]/ : /,/;
  const text = numbers.find((number) => marks.test(number));
  if (text === undefined) return [];
  const params = { column: rules.name, text, value: parseNumber(text) };
  return [{ code: 'ambiguous-number', params }];
}

function droppedUnits(numbers: string[], { name }: ColumnRules): Warning[] {
  const units = [...new Set(numbers.map(unitOf))].filter((unit) => unit !== undefined);
  return units.length > 0 ? [{ code: 'units-dropped', params: { column: name, units } }] : [];
}

const MOST_STRAYS = 1 / 20;
const STRAYS_QUOTED = 5;

/** The cells that keep a column from being wholly numbers, or wholly dates. */
export interface Strays {
  rows: number;
  distinct: number;
  examples: { text: string; line: number }[];
}

export function findStrays(tally: Tally, isStray: (code: number) => boolean): Strays {
  const strays: Strays = { rows: 0, distinct: 0, examples: [] };
  tally.texts.forEach((text, code) => {
    if (!isStray(code)) return;
    strays.rows += tally.counts[code];
    if (strays.distinct++ < STRAYS_QUOTED) {
      strays.examples.push({ text: excerpt(text), line: tally.firstLines[code] });
    }
  });
  return strays;
}

export function areFew(strays: Strays, valueRows: number): boolean {
  return valueRows > 0 && strays.rows <= MOST_STRAYS * (valueRows + strays.rows);
}

/** Says that the strays are read as missing, or refuses a column that has nothing else. */
export function reportStrays(
  strays: Strays,
  valueRows: number,
  { name }: ColumnRules,
  type: 'number' | 'date',
): Warning[] {
  if (strays.rows === 0) return [];
  const params = { column: name, type, ...strays };
  if (valueRows === 0) throw new InputError('wrong-column-type', params);
  return [{ code: 'mixed-column', params }];
}
