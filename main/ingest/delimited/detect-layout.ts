import { DEFAULT_MISSING, type ReadingOptions } from '#shared/model/reading.ts';
import { MissingMarkers } from '../cells/missing-markers.ts';
import { countLineEnds, dropLines, excerpt, parseRecords } from '../cells/records.ts';
import { positionalName } from '../columns/column-names.ts';
import { detectDelimiter, usualWidth } from './detect-delimiter.ts';
import { classifyFirstRow } from './detect-header.ts';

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
