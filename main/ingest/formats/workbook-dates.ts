import { DAY, durationText, momentText } from './table-text.ts';
import type { NumberFormat } from './workbook-parts.ts';

/** What a format shows a number as. `digits` is a date with nothing between its parts. */
export type TimeKind = 'date' | 'digits' | 'time' | 'duration';

/** Ranges of ids, with those of East Asian and Thai editions. */
const BUILT_IN: [first: number, last: number, TimeKind][] = [
  [14, 17, 'date'],
  [18, 21, 'time'],
  [22, 22, 'date'],
  [27, 31, 'date'],
  [32, 35, 'time'],
  [36, 36, 'date'],
  [45, 45, 'time'],
  [46, 46, 'duration'],
  [47, 47, 'time'],
  [50, 58, 'date'],
  [71, 74, 'date'],
  [75, 78, 'time'],
  [79, 79, 'duration'],
  [80, 80, 'time'],
  [81, 81, 'date'],
];
const LITERAL = /"[^"]*"|[\\_*].|general/g;
const ELAPSED = /\[(?:h+|m+|s+)\]/;

export function timeKind({ id, code }: NumberFormat): TimeKind | undefined {
  if (code === undefined) return BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2];
  const [section] = code.toLowerCase().replace(LITERAL, ' ').split(';');
  if (ELAPSED.test(section)) return 'duration';
  // Colours, conditions and locales; the half of the day; fractions of a second.
  const parts = section.replace(/\[[^\]]*\]|am\/pm|a\/p|(?<=s)[.,]0+/g, '');
  if (/[0#?]/.test(parts)) return undefined;
  if (/ym|my|md|dm/.test(parts)) return 'digits';
  if (/[yd]|aaa/.test(parts)) return 'date';
  if (/[hs]/.test(parts)) return 'time';
  return parts.includes('m') ? 'date' : undefined;
}

const EPOCH_1900 = Date.UTC(1899, 11, 30);
const EPOCH_1904 = Date.UTC(1904, 0, 1);
const END = Date.UTC(10_000, 0, 1);
/** The 1900 system counts a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;
/** Past this many days, a number shown as a time is a moment rather than a sum of times. */
const LONGEST_SUM = 366;

/** Undefined where the number is beyond the calendar, and so cannot be a date. */
export function serialText(days: number, kind: TimeKind, is1904: boolean): string | undefined {
  const milliseconds = Math.round(days * DAY);
  const isSpan = kind === 'duration' || (kind === 'time' && Math.abs(days) < LONGEST_SUM);
  const hasNoDay = !is1904 && days >= 0 && days < 1;
  if (isSpan || hasNoDay) return durationText(milliseconds);
  const epoch = is1904 ? EPOCH_1904 : EPOCH_1900 + (days > 0 && days < FALSE_LEAP_DAY ? DAY : 0);
  const moment = epoch + milliseconds;
  return moment < END && moment > Date.UTC(100, 0) ? momentText(moment) : undefined;
}

const PERIOD = /^(-)?P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/;

/** Of a cell of type `d`. A time with no zone is as written, wherever the file is read. */
export function isoText(text: string, kind?: TimeKind): string {
  const period = PERIOD.exec(text);
  if (period) {
    const [, minus, days = 0, hours = 0, minutes = 0, seconds = 0] = period;
    const length = ((+days * 24 + +hours) * 60 + +minutes) * 60 + +seconds;
    return durationText((minus ? -1000 : 1000) * length);
  }
  if (!/^\d{4}-/.test(text)) return text.replace(/^T|(?:\.0+)?Z?$/g, '');
  const moment = Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  if (Number.isNaN(moment)) return text;
  const days = (moment - EPOCH_1900) / DAY;
  const isSpan = (kind === 'time' || kind === 'duration') && days >= 0 && days < LONGEST_SUM;
  return isSpan ? durationText(moment - EPOCH_1900) : momentText(moment);
}
