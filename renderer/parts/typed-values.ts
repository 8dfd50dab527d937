import { isoDate } from '#shared/formatting/dates.ts';
import { valueText, type ColumnType } from '#shared/model/columns.ts';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+|[1-9]\d{0,2}(,\d{3})+(\.\d*)?)(e[-+]?\d+)?$/i;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?))?$/;

/** NaN unless the text is plainly one finite number. */
export function readTypedNumber(typed: string): number {
  const value = NUMBER.test(typed.trim()) ? Number(typed.replaceAll(',', '')) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

/** In milliseconds, taken as UTC. NaN unless the text is an ISO date that the calendar has. */
export function readTypedDate(typed: string): number {
  const [, day, time = '00:00'] = DATE.exec(typed.trim()) ?? [];
  const value = day ? Date.parse(`${day}T${time}Z`) : NaN;
  return !Number.isNaN(value) && isoDate(value).startsWith(day) ? value : NaN;
}

export function asTyped(value: number | string, type: ColumnType): string {
  return typeof value === 'number' ? valueText(value, type) : value;
}
