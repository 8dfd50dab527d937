import { isNumber, parsePlainNumber } from '../cells/numbers.ts';
import type { ColumnBuilder, ColumnRules } from './column-rules.ts';
import { columnDecimal } from './interpret-values.ts';
import { NumberBuilder } from './number-builder.ts';
import { TextBuilder } from './text-builder.ts';

const LIKELY_SHARE = 0.9;

/** The first cells choose only the quicker way to read a column; its type rests on all of them. */
export function chooseBuilder(sample: string[], rules: ColumnRules): ColumnBuilder {
  const present = sample.filter((text) => !rules.missing.matchesInAnyCase(text));
  const decimal = columnDecimal(present, rules);
  const others = present.filter((text) => Number.isNaN(parsePlainNumber(text, decimal)));
  const isMarkSettled = rules.delimiter !== ';' || (rules.decimal ?? rules.fileDecimal);
  const looksPlain =
    (rules.type ?? 'number') === 'number' &&
    (isMarkSettled || !present.some((text) => text.includes('.'))) &&
    present.length - others.length > LIKELY_SHARE * present.length &&
    !others.some(isNumber);
  return looksPlain ? new NumberBuilder(rules, decimal) : new TextBuilder(rules);
}
