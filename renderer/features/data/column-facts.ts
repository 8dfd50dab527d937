import { isoDate } from '#shared/formatting/dates.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { ColumnProfile, NumberProfile } from '#shared/model/dataset.ts';

const WIDTH = { least: 148, most: 280, roomy: 184, perCharacter: 7.2, padding: 32 };
/** Years and most codes lie below this, and read wrongly with a thousands separator. */
const SMALLEST_GROUPED = 10_000;

export interface Bar {
  label: string;
  /** The label's short form, for an axis. */
  tick: string;
  rows: number;
}

export function barsOf(text: Messages, column: ColumnProfile): Bar[] {
  if ('topLevels' in column) {
    return column.topLevels.map(({ level, rows }) => ({ label: level, tick: level, rows }));
  }
  return column.histogram.map(({ from, to, rows }) => ({
    label: formatSpan(text, column, from, to),
    tick: formatValue(column, from),
    rows,
  }));
}

/** The range of a number or a date, or else how many different values there are. */
export function extentOf(text: Messages, column: ColumnProfile): string {
  if (column.distinct === 0) return text.data.noValues;
  if ('topLevels' in column || !column.range) return text.data.distinctCount(column.distinct);
  return formatSpan(text, column, column.range.min, column.range.max);
}

export function formatValue({ type }: NumberProfile, value: number): string {
  if (type === 'date') return isoDate(value).split('T')[0];
  const rounded = formatNumber(value);
  return Math.abs(value) < SMALLEST_GROUPED ? rounded.replace(',', '') : rounded;
}

function formatSpan(text: Messages, column: NumberProfile, from: number, to: number): string {
  const [start, end] = [formatValue(column, from), formatValue(column, to)];
  return start === end ? start : text.data.profile.span(start, end);
}

export function widthOf(column: ColumnProfile): number {
  const levels = 'topLevels' in column ? column.topLevels.map(({ level }) => level) : [];
  const longest = Math.max(...[column.name, ...levels].map(({ length }) => length));
  const least = column.type === 'date' || column.missing >= 1000 ? WIDTH.roomy : WIDTH.least;
  const fitting = Math.round(longest * WIDTH.perCharacter) + WIDTH.padding;
  return Math.min(WIDTH.most, Math.max(least, fitting));
}
