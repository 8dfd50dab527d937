import { isoDate, readClockTime } from '#shared/formatting/dates.ts';
import type { ColumnType } from '#shared/model/columns.ts';
import { FAR_THRESHOLD } from '#shared/model/tree.ts';

const NUMBER = /^[+-]?(\d+\.?\d*|[1-9]\d{0,2}(,\d{3})+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const DATE = /^(\d{4}-\d\d-\d\d)(T[\d:.]+)?$/;

/** A threshold as the user types it. Null for anything else: “1,5” is never read as 15. */
export function parseThreshold(typed: string, type: ColumnType): number | null {
  const parse = type === 'date' ? parseDate : type === 'time' ? readClockTime : parseNumber;
  const value = parse(typed.trim());
  return Number.isFinite(value) ? value : null;
}

function parseNumber(text: string): number {
  if (/^[-−]?∞$/.test(text)) return text === '∞' ? FAR_THRESHOLD : -FAR_THRESHOLD;
  return NUMBER.test(text) ? Number(text.replaceAll(',', '')) : NaN;
}

function parseDate(text: string): number {
  const [, day, time = 'T00:00'] = DATE.exec(text) ?? [];
  const value = Date.parse(`${day}${time}Z`);
  return Number.isFinite(value) && isoDate(value).startsWith(day) ? value : NaN;
}
