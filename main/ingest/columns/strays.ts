import type { Warning } from '#shared/i18n/notices.ts';
import { InputError } from '#shared/problem.ts';
import { excerpt } from '../delimited/records.ts';
import type { ColumnRules } from './column-rules.ts';
import type { Tally } from './tally.ts';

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
