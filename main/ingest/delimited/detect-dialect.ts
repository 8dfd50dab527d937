import { DELIMITERS } from '#shared/model/reading.ts';
import { isNumber } from '../cells/numbers.ts';
import { isBlank, parseRecords } from '../cells/records.ts';
import { isMarked, isPipeRule, isRule } from './comments.ts';
import { splitRecords, type Dialect } from './dialect.ts';
import { isLabelledNote, isLabelledTotal } from './foot.ts';
import { classifyFirstRow, isUnit, LONGEST_TITLE } from './header.ts';
import {
  isMeasure,
  lengthOf,
  TableShape,
  trimmed,
  USUAL_MARKERS,
  USUAL_SHARE,
  usualWidth,
} from './table-shape.ts';

const ROWS_FOR_DELIMITER = 100;

export interface FoundDialect extends Dialect {
  /** The text is read as one column, though each line has this many words. */
  evenWords?: number;
}

/** `expected` holds names that the columns are known to have. */
export function detectDialect(
  opening: string,
  stated?: string,
  expected: string[] = [],
): FoundDialect {
  const lines = opening.split('\n');
  const isPiped = lines
    .slice(1, LONGEST_TITLE)
    .some(
      (line, above) => isPipeRule(line) && lines[above].includes('|') && !isInQuotes(lines, above),
    );
  if (isPiped && (stated ?? '|') === '|') return { delimiter: '|', style: 'markdown' };
  if (stated !== undefined && stated !== ' ') return { delimiter: stated };

  const unmarked = lines.filter((line) => !isBlank(line) && !isRule(line) && !isCommentLine(line));
  const text = unmarked.length > 1 ? `${unmarked.join('\n')}\n` : opening;
  const delimiter = detectDelimiter(text);
  const { dialect, rows, isEven } = splitBySpaces(text);
  if (stated) return dialect;
  const otherwise = { delimiter: delimiter ?? (isOneColumnOfNumbers(text) ? ';' : ',') };
  if (!isEven || (delimiter && !spacesOutdo(delimiter, text, rows))) return otherwise;
  if (expected.includes(rows[0].join(' '))) return otherwise;
  const isNamed = expected.length > 0 && expected.every((name) => rows[0].includes(name));
  if (isNamed || areColumns(rows, text)) return dialect;
  const isDoubtful = !delimiter && rows.every((row) => row.length === rows[0].length);
  return isDoubtful ? { ...otherwise, evenWords: rows[0].length } : otherwise;
}

const isInQuotes = (lines: string[], at: number): boolean =>
  lines
    .slice(0, at + 1)
    .join('')
    .split('"').length %
    2 ===
  0;

/** Not the last line of a quoted cell, whose closing quote is needed. */
const isCommentLine = (line: string): boolean => isMarked(line) && line.split('"').length % 2 === 1;

function detectDelimiter(text: string): string | undefined {
  if (isOneColumnOfNumbers(text)) return undefined;
  const scores = DELIMITERS.map((delimiter) => fitness(text, delimiter));
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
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

/** In the style that gives the most rows of one length. `isEven` allows for a title and a foot. */
function splitBySpaces(text: string): { dialect: Dialect; rows: string[][]; isEven: boolean } {
  // Where no spaces run together, two that do so further on hold an empty cell between them.
  const hasRuns = /\t| {2}|^ | \r?$|\\"/m.test(text);
  const styles: Dialect['style'][] = hasRuns ? ['runs', 'gaps'] : [];
  if (!text.includes('\t')) styles.push(undefined);
  const opening = `${text.split('\n', 2 * ROWS_FOR_DELIMITER).join('\n')}\n`;
  const splits = styles.map((style) => {
    const dialect = { delimiter: ' ', ...(style && { style }) };
    const all = splitRecords(opening, dialect)
      .rows.map(trimmed)
      .filter((row) => row.some(Boolean));
    const rows = all.filter(
      (row, at) => at === 0 || !(isLabelledNote(row) || isLabelledTotal(row)),
    );
    const width = usualWidth(rows.map(lengthOf));
    const fits = rows.map((row) => width > 1 && row.length === width);
    const count = fits.filter(Boolean).length;
    const span = fits.lastIndexOf(true) - fits.indexOf(true) + 1;
    const isEven = count > 1 && count > USUAL_SHARE * span && count * 2 > rows.length;
    return { dialect, rows, count, isEven };
  });
  return splits.reduce((best, split) => (split.count > best.count ? split : best));
}

/** Whether a delimiter that cuts the lines too is only part of some cells, or a tab among the spaces. */
function spacesOutdo(delimiter: string, text: string, spaced: string[][]): boolean {
  const rows = parseRecords(text, delimiter).rows.slice(0, ROWS_FOR_DELIMITER).map(trimmed);
  if (delimiter === '\t') {
    const isNumbers = (cell: string): boolean =>
      !isMeasure(cell) && cell.split(/ +/).every(isNumber);
    const width = usualWidth(spaced.map(lengthOf));
    const [first] = rows;
    const isHeaded = first.length < width && spaced[0].length === width;
    const cut = rows.filter((row) => row.length > 1);
    const isRagged =
      new Set([...cut, ...rows.slice(1)].map(lengthOf)).size > 1 &&
      spaced.every((row) => row.length === width);
    return (
      isRagged || (isHeaded && rows.filter((row) => row.some(isNumbers)).length * 2 > rows.length)
    );
  }
  const isAligned = / {2}/.test(text) && spaced.every((row) => row.length === spaced[0].length);
  if (isAligned && rows[0]?.length === 1 && !spaced[1].some((cell) => cell.endsWith(delimiter)))
    return true;
  const words = text
    .replaceAll('\\"', '')
    .replaceAll(/"[^"]*"/g, '')
    .split(/\s+/);
  const isPartOfValues = words.every((word) => !word.includes(delimiter) || isNumber(word));
  return isPartOfValues && (rows[0]?.length !== 2 || spaced[0].length > 2);
}

/** Whether the words of each line are cells, and not one value such as “New York” or “12 kg”. */
function areColumns(all: string[][], text: string): boolean {
  const width = usualWidth(all.map(lengthOf));
  const start = all.findIndex((row) => row.length === width);
  const rows = all.filter((row) => row.length === width);
  const body = rows.slice(1);
  const isOneValue = (row: string[]): boolean =>
    isMeasure(row.join(' ')) || (width === 2 && isNumber(row[0]) && isUnit(row[1]));
  if (body.every(isOneValue)) return false;
  const shape = new TableShape(body);
  const measures = rows[0].map((_, column) => shape.holdsMeasures(column));
  const isSetOut = / {2}\S|\t\S|" "/.test(text.slice(text.indexOf('\n')).replaceAll(/^\s+/gm, ''));
  if (start > 0 && classifyFirstRow(rows, USUAL_MARKERS) !== 'names') {
    // A heading above values that happen to have as many words as each other, or one short of them.
    return all[start - 1].length > 1
      ? isSetOut || measures.lastIndexOf(true) > 0
      : measures.every(Boolean);
  }
  if (measures.includes(true)) return true;
  if (rows.length < all.length) return false;
  return isSetOut || (width > 2 && body.length > 2) || combineFreely(body) || shareWords(body);
}

/** As actual and predicted classes do. */
function shareWords(rows: string[][]): boolean {
  const firsts = new Set(rows.map(([first]) => first));
  return rows.filter(([, second]) => firsts.has(second)).length * 2 > rows.length;
}

/** Few words in each place, and no place that settles the others. */
function combineFreely(rows: string[][]): boolean {
  const levels = rows[0].map((_, column) => new Set(rows.map((row) => row[column])).size);
  const most = Math.max(...levels);
  return most * 2 <= rows.length && new Set(rows.map((row) => row.join(' '))).size > most;
}
