// Rules over a sheet's XML, for all that the library would misread or pass over in silence.
import { LIMITS } from '#main/engine/data/limits.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { limitDeclared } from './table-text.ts';
import { isoText, serialText, timeKind } from './workbook-dates.ts';
import { attribute, isSet, tags, type Workbook } from './workbook-parts.ts';

const OPENING_CHARACTERS = 2_000_000;

/** The library reads a sheet whole. Undefined where the sheet has no more than these. */
export function firstRows(xml: string): string | undefined {
  const rowStart = /<(\w+:)?row[ >]/g;
  rowStart.lastIndex = OPENING_CHARACTERS;
  const next = rowStart.exec(xml);
  if (!next) return undefined;
  const [, prefix = ''] = next;
  return `${xml.slice(0, next.index)}</${prefix}sheetData></${prefix}worksheet>`;
}

const FILLED_CELL = /<(?:\w+:)?c (?:[^>]* )?r="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;

/** From 1. */
function columnNumber(letters: string): number {
  let column = 0;
  for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
  return column;
}

function columnLetters(column: number): string {
  if (column === 0) return '';
  return (
    columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
  );
}

/** The library fills the whole rectangle, so one value in the far corner would exhaust memory. */
export function limitArea(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, +row);
    columns = Math.max(columns, columnNumber(letters));
  }
  limitDeclared('cell', rows * columns, LIMITS.workbookCells);
}

/** The library blanks error cells without a word. */
export function spellErrors(xml: string): string {
  return xml.replace(/(<(?:\w+:)?c [^>]*t=")e"/g, '$1str"');
}

const FORMULA = String.raw`<(?:\w+:)?f\b[^>]*(?:/>|>[^<]*</(?:\w+:)?f>)\s*`;
const FORMULA_CELL = new RegExp(
  String.raw`<(?:\w+:)?c ([^>]*)>\s*${FORMULA}(?:<(?:\w+:)?v\b[^>]*(?:/>|>([^<]*)</(?:\w+:)?v>)\s*)?</(?:\w+:)?c>`,
  'g',
);

/**
 * Programs other than spreadsheets save a formula with no result, or else with 0 for every result
 * and a request to calculate them all.
 */
export function blankUncalculated(
  xml: string,
  { awaitsCalculation }: Pick<Workbook, 'awaitsCalculation'>,
): { xml: string; cells: number } {
  if (!/[<:]f[\s>/]/.test(xml)) return { xml, cells: 0 };
  const isZeroBlank = awaitsCalculation && !hasResult(xml);
  let cells = 0;
  const blanked = xml.replace(FORMULA_CELL, (cell, attributes: string, result?: string) => {
    // An empty text is a result.
    if (result ? !isZeroBlank : attributes.includes('t="str"')) return cell;
    cells++;
    return '';
  });
  return { xml: blanked, cells };
}

function hasResult(xml: string): boolean {
  for (const [, , result] of xml.matchAll(FORMULA_CELL)) if (result && result !== '0') return true;
  return false;
}

/**
 * Turns dates, times and durations into text. In the columns `asSerial`, counted from 1, a date
 * that is shown as bare digits stays the number that the workbook holds.
 */
export function spellTimes(
  xml: string,
  { formats, is1904 }: Pick<Workbook, 'formats' | 'is1904'>,
  asSerial: number[] = [],
): string {
  const kinds = formats.map(timeKind);
  const styles = kinds.flatMap((kind, style) => (kind ? `|s="${style}"` : [])).join('');
  const timeCell = new RegExp(
    String.raw`<((?:\w+:)?)c( (?:[^>]* )?(?:t="d"${styles})[^>]*)(?<!/)>\s*(?:${FORMULA})?<\1v>([^<]+)</\1v>`,
    'g',
  );
  return xml.replace(timeCell, (cell, prefix: string, attributes: string, value: string) => {
    const [, letters = '', row = ''] = / r="([A-Z]+)(\d+)"/.exec(attributes) ?? [];
    const type = / t="(\w+)"/.exec(attributes)?.[1] ?? 'n';
    const kind = kinds[Number(/ s="(\d+)"/.exec(attributes)?.[1])];
    let text: string | undefined;
    if (type === 'd') text = isoText(value, kind);
    else if (kind === 'digits' && asSerial.includes(columnNumber(letters))) return cell;
    else if (type === 'n' && kind && Number.isFinite(+value))
      text = serialText(+value, kind, is1904);
    if (text === undefined) return cell;
    return `<${prefix}c r="${letters}${row}" t="str"><${prefix}v>${text}</${prefix}v>`;
  });
}

const HIDDEN_ROW = /<(?:\w+:)?row (?:[^>]* )?hidden="(?:1|true)"[^>]*>/g;

/** Hidden cells are data like any other, but the user who filtered them away expects otherwise. */
export function hiddenCells(xml: string, rows: string[][]): Warning[] {
  const hiddenRows = (xml.match(HIDDEN_ROW) ?? [])
    .map((tag) => +attribute(tag, 'r'))
    .filter((row) => rows[row - 1]?.some(Boolean));
  const spans = tags(xml.slice(0, xml.search(/[<:]sheetData\b/)), 'col')
    .filter((tag) => isSet(tag, 'hidden'))
    .map((tag) => [+attribute(tag, 'min'), +attribute(tag, 'max')]);
  const columns = (rows[0] ?? []).flatMap((_, index) =>
    spans.some(([first, last]) => index + 1 >= first && index + 1 <= last) &&
    rows.some((row) => row[index])
      ? columnLetters(index + 1)
      : [],
  );
  const warnings: Warning[] = [];
  if (hiddenRows.length > 0) {
    warnings.push({ code: 'hidden-rows', params: { rows: hiddenRows.length, row: hiddenRows[0] } });
  }
  if (columns.length > 0) warnings.push({ code: 'hidden-columns', params: { columns } });
  return warnings;
}
