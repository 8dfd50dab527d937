import type { Step } from '../../model/preparation.ts';
import { counted, quote } from './phrases.ts';

/** In signs, so that it is short and reads alike in every language. */
export function stepLabel(step: Step): string {
  if (step.kind === 'rename') return `${step.column} → ${step.name}`;
  if (step.kind === 'derive')
    return step.name === step.formula ? step.name : `${step.name} = ${step.formula}`;
  const groups = step.groups.map(({ name, values }) => `${values.join(', ')} → ${name}`);
  return `${step.column}: ${groups.join('; ')}`;
}

export const preparing = {
  title: 'Steps',
  hint: 'The imported data never changes, and each tree keeps the steps that it was grown with.',
  none: 'None. The data is as it was imported.',
  step: stepLabel,
  edit: (step: string) => `Edit: ${step}`,
  undo: 'Undo',
  redo: 'Redo',
  rename: 'Rename',
  recode: 'Recode and group levels',
  derive: 'New column by formula',
  editFormula: 'Edit its formula',
  newColumn: 'New column',
  dialogTitle: (step: Step, isNew: boolean) => {
    if (step.kind === 'derive') return isNew ? 'New column by formula' : `Edit ${quote(step.name)}`;
    return `${step.kind === 'rename' ? 'Rename' : 'Recode'} ${quote(step.column)}`;
  },
  submit: { rename: 'Rename', recode: 'Recode', derive: 'Add column' },
  save: 'Save',
  newName: 'New name',
  outdated: 'The data’s steps have changed. This tree keeps those that it was grown with.',
  growAnew: 'Grow a copy with the new steps',
  recoding: {
    hint: 'Values that are given the same name become one level.',
    levels: 'Values',
    value: 'Value',
    rows: 'Rows',
    newName: 'New name',
    nameOf: (value: string) => `New name of ${value}`,
    find: 'Find values',
    more: (shown: number) => `These are the ${shown} commonest. Search to find the others.`,
    rest: (count: number) => `Name the ${counted(count, 'other')}`,
    fill: 'Fill in',
  },
  dates: {
    add: 'Add its',
    parts: { year: 'year', month: 'month', weekday: 'weekday', hour: 'hour' },
    partName: (column: string, part: string) => `${column} ${part}`,
    since: (column: string) => `days since ${column}`,
    sinceOther: 'days since…',
    sinceName: (from: string, to: string) => `days from ${from} to ${to}`,
  },
  formula: {
    label: 'Formula',
    placeholder: 'Type, or pick a name below',
    hint: 'Use + - * / ^, compare with = != < <= > >=, join with and, or, not. Text goes in "quotes".',
    completeHint: 'Tab or Enter takes the marked name.',
    names: 'Columns and functions',
    name: 'Name of the column',
    preview: 'Preview',
    result: 'Result',
    constant: 'the same in every row',
    noPreview: 'Values show here as you type.',
    functions: {
      if: ['if(test, yes, no)', 'one or the other'],
      missing: ['missing(x)', 'has no value'],
      abs: ['abs(x)', 'without its sign'],
      round: ['round(x, digits)', 'to the nearest'],
      floor: ['floor(x)', 'rounded down'],
      ln: ['ln(x)', 'natural logarithm'],
      log10: ['log10(x)', 'logarithm to base 10'],
      sqrt: ['sqrt(x)', 'square root'],
      min: ['min(x, y, …)', 'the least'],
      max: ['max(x, y, …)', 'the greatest'],
      year: ['year(date)', 'such as 2024'],
      month: ['month(date)', '1 to 12'],
      weekday: ['weekday(date)', 'Monday is 1'],
      hour: ['hour(date)', '0 to 23'],
      days: ['days(from, to)', 'between two dates'],
      contains: ['contains(text, part)', 'finds text'],
    },
  },
};
