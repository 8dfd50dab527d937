// The rows above a table's data: titles, the names, and rows of units or questions under them.

import { parseAmount } from '../cells/amounts.ts';
import { isDate, isMonth } from '../cells/dates.ts';
import type { MissingMarkers } from '../cells/missing-markers.ts';
import { isNumber } from '../cells/numbers.ts';
import { isTime } from '../cells/times.ts';
import {
  countFilled,
  countWords,
  hasValue,
  isMeasure,
  lengthOf,
  TableShape,
  USUAL_MARKERS,
  USUAL_SHARE,
  usualWidth,
} from './table-shape.ts';

export const LONGEST_TITLE = 30;
const ROWS_FOR_HEADER = 200;

export type FirstRow = 'names' | 'values' | 'unsure';
type Kind = 'year' | 'number' | 'date' | 'word';
type Vote = 'name' | 'measure' | 'repeated-word' | 'lone-word';

/** Classifies the first row by how it differs from those below it. Cells are already trimmed. */
export function classifyFirstRow([first, ...rest]: string[][], missing: MissingMarkers): FirstRow {
  if (first.length > 2 && first.every((cell, index) => cell === String(index))) return 'unsure';
  const body = rest
    .slice(0, ROWS_FOR_HEADER)
    .filter((row) => row.some((cell, index) => cell !== first[index]));
  const votes: Vote[] = [];
  for (const [index, cell] of first.entries()) {
    // “.”, “Inf” and “<5” could as well be values as names.
    if (
      missing.matchesInAnyCase(cell) ||
      missing.isForeignMark(cell) ||
      parseAmount(cell, '.')?.rule
    )
      continue;
    const below = body.map((row) => row[index] ?? '');
    const found = vote(
      cell,
      below.filter((value) => !missing.matchesInAnyCase(value) && !missing.isForeignMark(value)),
    );
    if (found === 'name') return 'names';
    votes.push(found);
  }
  if (votes.includes('measure')) return 'values';
  const repeated = votes.filter((each) => each === 'repeated-word').length;
  return repeated * 2 > votes.length ? 'values' : 'unsure';
}

function vote(cell: string, below: string[]): Vote {
  const kind = kindOf(cell);
  if (below.includes(cell)) return kind === 'word' ? 'repeated-word' : 'measure';
  const kinds = below.map(kindOf);
  const areMostly = (...wanted: Kind[]): boolean =>
    kinds.filter((each) => wanted.includes(each)).length > USUAL_SHARE * kinds.length;
  if (kind === 'word') return areMostly('year', 'number', 'date') ? 'name' : 'lone-word';
  if (kind === 'date' && areMostly('year', 'number')) return 'name';
  // A year names a column of small numbers, but may well be one of a column of large ones.
  if (kind === 'year' && below.length > 0 && isFarFromAll(+cell, below)) return 'name';
  return areMostly('word') ? 'lone-word' : 'measure';
}

function isFarFromAll(year: number, below: string[]): boolean {
  const sizes = below.map((value) => Math.abs(parseFloat(value)));
  return sizes.every((size) => size < year / 4) || sizes.every((size) => size > year * 4);
}

function kindOf(cell: string): Kind {
  if (/^(?:19|20)\d\d$/.test(cell)) return 'year';
  if (isNumber(cell)) return 'number';
  return isDate(cell) || isMonth(cell) || isTime(cell) ? 'date' : 'word';
}

/** Titles and notes are rows much emptier than the table's, with a header below them. */
export function tableStart(rows: string[][], lines: number[], missing: MissingMarkers): number {
  const filled = rows.map(countFilled);
  const width = usualWidth(filled.filter((count) => count > 1));
  const isNote = (index: number): boolean =>
    filled[index] < width && (filled[index] <= 2 || filled[index] * 2 <= width);
  let start = 0;
  while (start < rows.length && isNote(start)) start++;
  if (start === 0 || start > LONGEST_TITLE || start >= rows.length - 1) return 0;
  const verdict = classifyFirstRow(rows.slice(start), missing);
  if (verdict === 'names') return start;
  // Data follows at once, so the last of the emptier rows may be a header with a blank name.
  const mayBeHeader = verdict === 'values' && filled[start - 1] > 1;
  if (mayBeHeader && classifyFirstRow(rows.slice(start - 1), missing) === 'names') return start - 1;
  const isSetApart = lines[start] - lines[start - 1] > 1;
  const isHeading = rows.slice(0, start).every((row, index) => filled[index] === 1 && row[0]);
  if (verdict === 'unsure') return isSetApart || isHeading ? start : 0;
  return isHeading && rows[start - 1].length === 1 ? start : 0;
}

/** Spaces cut a title into any number of cells, so the header is known by a break above it. */
export function spacedTableStart(
  rows: string[][],
  lines: number[],
  missing: MissingMarkers,
): number {
  const width = usualWidth(rows.map(lengthOf));
  const firstData = rows.findIndex(
    (row, at) =>
      at > 0 && row.length === width && rows[at + 1]?.length === width && row.some(isMeasure),
  );
  for (let start = Math.min(firstData - 1, LONGEST_TITLE); start > 0; start--) {
    const followsBreak = rows[start - 1].length !== width || lines[start] - lines[start - 1] > 1;
    const isHeader =
      rows[start].length === width && classifyFirstRow(rows.slice(start), missing) === 'names';
    if (followsBreak && isHeader) return start;
  }
  return tableStart(rows, lines, missing);
}

/** R writes no heading over its row names, so each row has a cell more than the header. */
export function isOneShort([header, ...body]: string[][]): boolean {
  const { length } = header;
  if (length < 2 || body.length < 2 || !header.every(Boolean)) return false;
  if (!body.every((row) => row.length === length + 1) || !body.some((row) => row[length]))
    return false;
  const names = body.map(([name]) => name);
  if (names.includes('') || new Set(names).size < names.length) return false;
  // Otherwise it may be a title with a comma, above the true header.
  const below = classifyFirstRow(body, USUAL_MARKERS);
  if (below === 'names' || (below === 'unsure' && length < 3)) return false;
  return classifyFirstRow([['', ...header], ...body], USUAL_MARKERS) !== 'values';
}

const MOST_SUBHEADERS = 3;
const IMPORT_ID = /^\{\s*["']ImportId["']\s*:/;
const BRACKETED = /^(?:\(.+\)|\[.+\])$/;
const UNIT =
  /^(?:[%‰°℃℉\p{Sc}]|°\s?[CF]|deg\s?[CF]?|[kcmµμn]?[mgls]|[km]?(?:L|W|Wh|V|Hz|Pa|J)|hPa|m?bar|mmHg|ppm|ppb|bpm|rpm|mph|kcal|lbs?|oz|ft|in|mi|ha|h|hrs?|hours|min|minutes|sec|seconds|days|months|yrs?|years|USD|EUR|GBP|JPY|KRW|원|명|세)[23²³]?(?:\/\S+)?$/u;

export const isUnit = (cell: string): boolean => UNIT.test(cell);

/** Qualtrics writes the questions under the names, and under those a row of JSON. */
export function importIdRow(rows: string[][]): number {
  return rows.slice(0, 3).findIndex((row) => row.some((cell) => IMPORT_ID.test(cell)));
}

const PLACEHOLDER = /^[-–—]+$/;
/** Starts as a number, a limit or a formula's error does. */
const VALUE_LIKE = /^[<>≤≥#.]|^[-+]?(?:\d(?!\/\p{L})|inf(?:inity)?$)/iu;
const NO_ANSWER =
  /^\W*(?:n\W?[ad]|none|nil|null|blank|empty|missing|unknown|absent|refused|pending|tbd|(?:did )?not? \w+)\W*$/i;

/** What a cell under the names is, beside the column below it. A `word` could be either. */
function roleOf(
  cell: string,
  column: number,
  shape: TableShape,
): 'value' | 'unit' | 'heading' | 'new-level' | 'word' {
  const below = shape.values(column);
  if (below.includes(cell)) return 'value';
  if (shape.holdsMeasures(column)) {
    if (isMeasure(cell) || VALUE_LIKE.test(cell)) return 'value';
    if (NO_ANSWER.test(cell)) return 'word';
    // A lone letter, such as L, is as often a code.
    const isClearUnit = (isUnit(cell) && !/^[a-z]$/i.test(cell)) || BRACKETED.test(cell);
    return isClearUnit || cell.endsWith('?') ? 'unit' : 'heading';
  }
  if (cell.endsWith('?') && !below.some((value) => value.endsWith('?'))) return 'heading';
  if (new Set(below).size * 2 > below.length) return 'word';
  return countWords(cell) > Math.max(2, ...below.map(countWords)) ? 'heading' : 'new-level';
}

/** A row of units or questions has no cell like those below it, and some that cannot be values. */
export function isSubheader(row: string[], shape: TableShape): boolean {
  const says = (text: string): boolean => hasValue(text) && !PLACEHOLDER.test(text);
  if (row.some((text, column) => says(text) && roleOf(text, column, shape) === 'value'))
    return false;
  const cells = row.flatMap((text, column) =>
    says(text) ? [{ text, role: roleOf(text, column, shape) }] : [],
  );
  const having = (wanted: string): string[] =>
    cells.filter(({ role }) => role === wanted).map(({ text }) => text);

  if (having('unit').length > 0 || new Set(having('heading')).size > 1) return true;
  if (having('new-level').length > 0 && having('heading').some((text) => countWords(text) > 2))
    return true;
  // Units go over numbers alone, and a dash stands for a number that has none.
  if (cells.length === 0) return row.some((text) => PLACEHOLDER.test(text));
  const isOverNumbers = row.every((text, column) => shape.holdsMeasures(column) === (text !== ''));
  return isOverNumbers && row.includes('') && having('heading').length > 0;
}

/** How many rows under the names, which are `rows[0]`, belong to the header. */
export function countSubheaders(rows: string[][]): number {
  const ids = importIdRow(rows);
  if (ids > 0) return ids;
  for (let count = Math.min(MOST_SUBHEADERS, rows.length - 2); count > 0; count--) {
    const shape = new TableShape(rows.slice(count + 1));
    if (rows.slice(1, count + 1).every((row) => isSubheader(row, shape))) return count;
  }
  return 0;
}
