import { InputError } from '#shared/problem.ts';

/** Every SQLite reads a number this short as the nearest double. */
const SHORT_NUMBER = /^-?\d{1,11}(?:\.\d{1,4})?$/;
/** The largest power of two that both databases read as a 64-bit integer. */
const LARGEST_SHIFT = 62;

export const sqlText = (text: string): string => enclosed(text, "'");
export const sqlName = (name: string): string => enclosed(name, '"');

function enclosed(text: string, mark: string): string {
  if (text.includes('\0')) throw new InputError('sql-null-character', {});
  return mark + text.replaceAll(mark, mark + mark) + mark;
}

/** SQLite can misread a long decimal by one bit, but scaling an integer by twos is exact. */
export function sqlDouble(value: number): string {
  if (SHORT_NUMBER.test(String(value))) return String(value);
  let whole = value;
  let shift = 0;
  for (; !Number.isInteger(whole); shift--) whole *= 2;
  for (; !Number.isSafeInteger(whole); shift++) whole /= 2;
  let scaling = '';
  for (let left = Math.abs(shift); left > 0; left -= LARGEST_SHIFT)
    scaling += ` ${shift < 0 ? '/' : '*'} ${1n << BigInt(Math.min(left, LARGEST_SHIFT))}`;
  return `/* ${value} */ CAST(${whole} AS DOUBLE PRECISION)${scaling}`;
}

/** With no trailing zeros, so that it sorts no later than any other spelling of the instant. */
export function sqlInstant(milliseconds: number): string {
  const written = new Date(milliseconds).toISOString().replace('T', ' ');
  return sqlText(written.replace(/(?:(?: 00:00)?:00)?\.000Z$|0*Z$/, ''));
}
