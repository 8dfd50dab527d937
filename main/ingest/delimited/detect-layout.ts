import { DEFAULT_MISSING, type ReadingOptions, DELIMITERS } from '#shared/model/reading.ts';
import { isDate } from '../cells/dates.ts';
import { MissingMarkers } from '../cells/missing-markers.ts';
import { isNumber } from '../cells/numbers.ts';
import { countLineEnds, dropLines, excerpt, parseRecords, isBlank } from '../cells/records.ts';
import { positionalName } from '../columns/column-names.ts';

const SEPARATOR_LINE = /^"?sep=([^"\r\n])"?[^\w\n]*\n/i;
const OPENING = { characters: 60_000, lines: 30 };
const LONGEST_TITLE = 30;
/** Which rows count as data must not change with the markers that the user lists. */
const USUAL_MARKERS = new MissingMarkers(DEFAULT_MISSING);

export interface Layout {
  delimiter: string;
  skip: number;
  header: boolean;
  /** The header is beyond doubt, so a row that repeats it cannot be data. */
  isHeaderCertain: boolean;
  width: number;
  /** The trimmed first row. */
  first: string[];
  /** Trimmed rows from the start of the data. */
  sample: string[][];
  /** The first line of what was found above the table, and left out. */
  title?: string;
}

export async function readOpening(pieces: AsyncIterable<string>, skip = 0): Promise<string> {
  let text = '';
  let lines = 0;
  for await (const piece of pieces) {
    text += piece;
    lines += countLineEnds(piece);
    if (text.length >= OPENING.characters && lines >= skip + OPENING.lines) break;
  }
  return text;
}

/** `expected` holds names that the columns are known to have, which settles where the header is. */
export function detectLayout(
  opening: string,
  options: ReadingOptions,
  missing: MissingMarkers,
  expected: string[],
): Layout {
  const stated = SEPARATOR_LINE.exec(opening)?.[1];
  const above = options.skip || (stated === undefined ? 0 : 1);
  const text = dropLines(opening, above);
  const delimiter = options.delimiter ?? stated ?? detectDelimiter(text);
  const { rows, lines } = filledRows(text, delimiter, above + 1);
  const start = options.skip === undefined ? tableStart(rows, lines, missing) : 0;
  const table = rows.slice(start);
  const [first = []] = table;
  const verdict = table.length === 0 ? 'unsure' : classifyFirstRow(table, missing);
  const header = options.header ?? expectedHeader(first, expected) ?? verdict !== 'values';
  return {
    delimiter,
    skip: start === 0 ? above : lines[start] - 1,
    header,
    isHeaderCertain:
      header && table.length > 0 && classifyFirstRow(table, USUAL_MARKERS) === 'names',
    width: header ? first.length : Math.max(first.length, usualWidth(table.map(lengthOf))),
    first,
    sample: table.slice(header ? 1 : 0),
    title: start === 0 ? undefined : excerpt(rows[0].filter(Boolean).join(' ')),
  };
}

const lengthOf = (row: string[]): number => row.length;

function expectedHeader(first: string[], expected: string[]): boolean | undefined {
  if (expected.length === 0) return undefined;
  if (expected.every((name) => first.includes(name))) return true;
  const positional = new Set(first.map((_, index) => positionalName(index)));
  return expected.every((name) => positional.has(name)) ? false : undefined;
}

function filledRows(text: string, delimiter: string, firstLine: number) {
  const records = parseRecords(text, delimiter, firstLine);
  const trimmed = records.rows.map((row) => row.map((cell) => cell.trim()));
  const isFilled = (_: unknown, index: number): boolean => trimmed[index].some(Boolean);
  return { rows: trimmed.filter(isFilled), lines: records.lines.filter(isFilled) };
}

/** Titles and notes are rows much emptier than the table's, with a header below them. */
function tableStart(rows: string[][], lines: number[], missing: MissingMarkers): number {
  const filled = rows.map((row) => row.filter(Boolean).length);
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

const ROWS_FOR_DELIMITER = 100;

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
  const rows = parsed.rows.filter((row) => !row.every(isBlank)).slice(0, ROWS_FOR_DELIMITER);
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
  const [name = '', ...values] = text
    .split('\n', ROWS_FOR_DELIMITER)
    .filter((line) => !isBlank(line));
  return (
    !DELIMITERS.some((delimiter) => name.includes(delimiter)) &&
    values.some((value) => value.includes(',')) &&
    values.every((value) => isNumber(value.trim()) || !/[,;|\t]/.test(value)) &&
    !values.some((value) => value.includes('"'))
  );
}

const ROWS_FOR_HEADER = 200;
const USUAL_SHARE = 0.8;

export type FirstRow = 'names' | 'values' | 'unsure';
type Kind = 'year' | 'number' | 'date' | 'word';
type Vote = 'name' | 'measure' | 'repeated-word' | 'lone-word';

/** Classifies the first row by how it differs from those below it. Cells are already trimmed. */
export function classifyFirstRow([first, ...rest]: string[][], missing: MissingMarkers): FirstRow {
  if (first.length > 2 && first.every((cell, index) => cell === String(index))) return 'unsure';
  const body = rest
    .slice(0, ROWS_FOR_HEADER)
    .filter((row) => row.some((cell, index) => cell !== first[index]));
  const votes = first.flatMap((cell, index) => {
    if (missing.matchesInAnyCase(cell)) return [];
    const below = body.map((row) => row[index] ?? '');
    return vote(
      cell,
      below.filter((value) => !missing.matchesInAnyCase(value)),
    );
  });
  if (votes.includes('name')) return 'names';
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
  return isDate(cell) ? 'date' : 'word';
}
