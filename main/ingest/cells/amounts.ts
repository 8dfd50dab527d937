import type { DecimalMark } from '#shared/model/reading.ts';
import { isCode, parseNumber, unitOf } from './numbers.ts';

/** What a cell could mean as a number. Whether it does depends on the rest of its column. */
export interface Amount {
  value: number;
  unit?: string;
  rule?: 'limit' | 'infinity' | 'truth';
}

const LONGEST_AMOUNT = 60;
const INFINITY = /^([-−+]?)(?:inf|infinity|∞|1\.#inf)$/i;
const TRUTH = /^(?:(true)|false)$/i;
const MEASURE = new RegExp(
  String.raw`^(?<sign>[<>]=?|[≤≥])?\s?` +
    String.raw`(?<figure>[-+−]?\p{Sc}?[.,]?\d(?:[\d.,'’\s]*\d)?(?:[eE][+-]?\d+)?(?:\s?[%\p{Sc}])?)\s?` +
    String.raw`(?<unit>(?:(?:sq|cu|fl|square|cubic|deg)\.? )?[\p{L}\p{So}][\p{L}\p{So}/·²³]*(?:(?<=m)[23]|(?<=/)\d+\s?\p{L}+)?\.?)?$`,
  'u',
);
/** “1st”, “9 pm”, “3 May” and “5 or more” are no amounts. */
const NO_UNIT =
  /^(?:st|nd|rd|th|[ap]m|or|and|to|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b/i;
/** Milli and mega, or bits and bytes, which only letter case tells apart. */
const CASED_UNIT = /^(?:[mM](?:Wh?|V|Pa|Hz|J|Ω)|[KMGT][bB](?:ps|\/s)?)$/;

export function parseAmount(text: string, decimal: DecimalMark): Amount | undefined {
  const value = parseNumber(text, decimal);
  if (!Number.isNaN(value)) return { value, unit: unitOf(text) };
  if (text.length > LONGEST_AMOUNT) return undefined;
  return parseInfinity(text) ?? parseTruth(text) ?? parseMeasure(text, decimal);
}

export function isAmount(text: string): boolean {
  return (parseAmount(text, '.') ?? parseAmount(text, ',')) !== undefined;
}

function parseInfinity(text: string): Amount | undefined {
  const sign = INFINITY.exec(text)?.[1];
  if (sign === undefined) return undefined;
  return { value: /[-−]/.test(sign) ? -Infinity : Infinity, rule: 'infinity' };
}

function parseTruth(text: string): Amount | undefined {
  const truth = TRUTH.exec(text);
  return truth ? { value: truth[1] ? 1 : 0, rule: 'truth' } : undefined;
}

/** A number with a unit after it, a limit's sign before it, or both. */
function parseMeasure(text: string, decimal: DecimalMark): Amount | undefined {
  const { sign, figure, unit } = MEASURE.exec(text)?.groups ?? {};
  if (!figure || isCode(figure) || (unit && NO_UNIT.test(unit))) return undefined;
  const value = parseNumber(figure, decimal);
  if (Number.isNaN(value)) return undefined;
  const amount = { value, unit: `${unitOf(figure) ?? ''}${unit ?? ''}` || undefined };
  if (!sign) return amount;
  const side = { '<': -1, '>': 1 }[sign] ?? 0;
  const beyond = Number((value + side * halfStep(figure, decimal)).toPrecision(15));
  return { ...amount, value: beyond, rule: 'limit' };
}

/** Half of the figure's last place, which puts “<0.5” between 0.4 and 0.5. */
function halfStep(figure: string, decimal: DecimalMark): number {
  const [digits, exponent = '0'] = figure.toLowerCase().split('e');
  const places = digits.split(decimal)[1]?.replaceAll(/\D/g, '').length ?? 0;
  return 10 ** (parseInt(exponent) - places) / 2;
}

/** The number within a cell, without a limit's sign or a unit. */
export function figureOf(text: string): string {
  if (text.length > LONGEST_AMOUNT || !/^[<>≤≥]|\D$|m[23]$/.test(text)) return text;
  return MEASURE.exec(text)?.groups?.figure ?? text;
}

/** The same for “CC” and “cc”, and for “year” and “years”. */
export function unitKey(unit: string): string {
  if (CASED_UNIT.test(unit)) return unit;
  return unit.toLowerCase().replace(/(?<=\p{L}{2})s?\.?$/u, '');
}

/** A currency or per cent sign. Unlike a word, it can be nothing but a unit. */
export function isSign(unit: string): boolean {
  return unitOf(unit) === unit;
}
