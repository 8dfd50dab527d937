import type { DecimalMark } from '#shared/model/reading.ts';

const ZERO = 48;
const MINUS = 45;
/** Up to here the digits and their power of ten are exact doubles, so one division rounds rightly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) =>
  Number(`1e${power}`),
);

const PLAIN = {
  '.': /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:\d+(?:,\d+)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const GROUPED = {
  '.': /^(?:[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ',': /^[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*(?:,\d+)?$/,
};
const GROUP_MARKS = { '.': /[,'’\s]/g, ',': /[.'’\s]/g };
const UNIT = /(?:US|[ACR])?\p{Sc}|%/u;
/** A minus may trail an amount, as in ledgers, but “65-” is more often an age band. */
const NEGATIVE = /^[-−–]\s?(.+)$|^\((.+)\)$|^(.+[.,]\d+)-$/;
const FULL_WIDTH = /[＄-９]/g;
const LONGEST_NUMBER = 400;

/** Leading zeros, or more digits than a double holds: as a number, it would lose its identity. */
export function isCode(text: string): boolean {
  return /^0\d+$/.test(text) || (/^[+-]?\d{16,}$/.test(text) && !Number.isSafeInteger(+text));
}

/** A number as programs write it, or NaN. Codes are not numbers here. */
export function parsePlainNumber(text: string, decimal: DecimalMark = '.'): number {
  const value = parseShortNumber(text, decimal);
  if (!Number.isNaN(value)) return value;
  return PLAIN[decimal].test(text) && !isCode(text) ? toFinite(text) : NaN;
}

/** The commonest plain numbers alone: a few digits, perhaps with a minus and a decimal mark. */
export function parseShortNumber(text: string, decimal: DecimalMark): number {
  const { length } = text;
  if (length === 0) return NaN;
  const mark = decimal.charCodeAt(0);
  const start = Number(text.charCodeAt(0) === MINUS);
  if (length === start || length - start > EXACT_DIGITS) return NaN;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === mark && markAt < 0 && at < length - 1) markAt = at;
    else return NaN;
  }
  if (markAt < 0 && length > 1 && text.charCodeAt(0) === ZERO) return NaN;
  const size = markAt < 0 ? digits : digits / POWERS_OF_TEN[length - markAt - 1];
  return size * (1 - 2 * start) + 0;
}

/** A number as people write it, or NaN: “1,234.5”, “−3”, “(12.00)”, “$5”, “12 %”. */
export function parseNumber(written: string, decimal: DecimalMark = '.'): number {
  if (written.length > LONGEST_NUMBER || !/[\d０-９]/.test(written)) return NaN;
  const text = written.replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
  if (PLAIN[decimal].test(text)) return toFinite(text);
  const signed = withoutUnit(text);
  const negative = NEGATIVE.exec(signed);
  const size = (
    negative ? (negative[1] ?? negative[2] ?? negative[3]) : signed.replace(/^\+/, '')
  ).trim();
  const digits = GROUPED[decimal].test(size) ? size.replace(GROUP_MARKS[decimal], '') : size;
  if (/^[+-]/.test(digits) || !PLAIN[decimal].test(digits)) return NaN;
  return negative ? 0 - toFinite(digits) : toFinite(digits);
}

export function unitOf(text: string): string | undefined {
  return UNIT.exec(text)?.[0];
}

function withoutUnit(text: string): string {
  const unit = UNIT.exec(text);
  if (!unit) return text;
  const before = text.slice(0, unit.index);
  const after = text.slice(unit.index + unit[0].length);
  return /\d/.test(before) && /\d/.test(after) ? text : before.trim() + after.trim();
}

/** Adding zero turns −0 into 0, which would otherwise count as a value of its own. */
function toFinite(digits: string): number {
  const value = Number(digits.replace(',', '.')) + 0;
  return Number.isFinite(value) ? value : NaN;
}

/** The mark under which more of the texts are numbers, if they tell the two apart. */
export function decidedDecimal(texts: Iterable<string>): DecimalMark | undefined {
  let lead = 0;
  for (const text of texts) {
    // The commonest case by far: a point that cannot be a thousands mark.
    if (/^-?\d{1,15}\.(?:\d\d?|\d{4,20})$/.test(text)) {
      lead++;
      continue;
    }
    if (!/[.,]/.test(text)) continue;
    if (!Number.isNaN(parseNumber(text, '.'))) lead++;
    if (!Number.isNaN(parseNumber(text, ','))) lead--;
  }
  if (lead === 0) return undefined;
  return lead > 0 ? '.' : ',';
}

export function isNumber(text: string): boolean {
  return !Number.isNaN(parseNumber(text, '.')) || !Number.isNaN(parseNumber(text, ','));
}
