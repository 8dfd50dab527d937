import { DELIMITERS } from '#shared/model/reading.ts';
import { isNumber } from '../cells/numbers.ts';
import { isBlank, parseRecords } from '../cells/records.ts';

const ROWS_SAMPLED = 100;

export function detectDelimiter(text: string): string {
  if (isOneColumnOfNumbers(text)) return ';';
  const scores = DELIMITERS.map((delimiter) => fitness(text, delimiter));
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : ',';
}

/** The commonest of the rows' lengths; of equally common ones, the greatest. */
export function usualWidth(widths: number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** The right delimiter gives rows of one length, and leaves few rival delimiters inside cells. */
function fitness(text: string, delimiter: string): number {
  const parsed = parseRecords(text, delimiter);
  const rows = parsed.rows.filter((row) => !row.every(isBlank)).slice(0, ROWS_SAMPLED);
  const split = rows.filter((row) => row.length > 1);
  if (split.length === 0 || (split.length * 2 < rows.length && rows[0].length === 1)) return 0;
  const width = usualWidth(split.map((row) => row.length));
  const evenness = split.filter((row) => row.length === width).length / rows.length;
  const cells = rows.flat();
  const rivals = DELIMITERS.filter((rival) => rival !== delimiter);
  const uncut = cells.filter(
    (cell) => rivals.some((rival) => cell.trim().includes(rival)) && !isNumber(cell.trim()),
  );
  return evenness + 2 * (1 - uncut.length / cells.length);
}

/** A name above “1,5” and “2,25” is one column, though commas would cut every row evenly. */
function isOneColumnOfNumbers(text: string): boolean {
  const [name = '', ...values] = text.split('\n', ROWS_SAMPLED).filter((line) => !isBlank(line));
  return (
    !DELIMITERS.some((delimiter) => name.includes(delimiter)) &&
    values.some((value) => value.includes(',')) &&
    values.every((value) => isNumber(value.trim()) || !/[,;|\t]/.test(value)) &&
    !values.some((value) => value.includes('"'))
  );
}
