import Papa from 'papaparse';

const EXCERPT_LENGTH = 80;

export interface Records {
  rows: string[][];
  /** The line on which each row starts, counted from 1. */
  lines: number[];
}

export interface ParsedRecords extends Records {
  nextLine: number;
  /** The first fault in quoting. `rows` stops short of it. */
  fault?: 'unclosed-quote' | 'misplaced-quote';
}

const parsers = new Map<string, Papa.Parser>();

/** Papa.parse would make a parser for every chunk, and lose its optimised code each time. */
function parserFor(delimiter: string): Papa.Parser {
  const parser =
    parsers.get(delimiter) ?? new Papa.Parser({ delimiter, newline: '\n', fastMode: false });
  parsers.set(delimiter, parser);
  return parser;
}

/** Parses whole lines of text, of which the first is `firstLine` of its file. */
export function parseRecords(text: string, delimiter: string, firstLine = 1): ParsedRecords {
  const hasQuotes = text.includes('"');
  const input = hasQuotes ? unpadQuotes(text, delimiter) : text;
  const parsed: Papa.ParseResult<string[]> = parserFor(delimiter).parse(input, 0, false);
  const { data: rows, errors } = parsed;
  const error = errors.find(({ type }) => type === 'Quotes');
  // With no fault, the last row is the nothing that follows the last line end.
  rows.length = error?.row ?? Math.max(0, rows.length - 1);
  const spansLines = hasQuotes && countLineEnds(text) !== rows.length;
  let nextLine = firstLine;
  const lines = rows.map((row) => {
    const line = nextLine;
    nextLine += spansLines ? 1 + countLineEnds(row.join('')) : 1;
    return line;
  });
  const fault = error && (error.code === 'MissingQuotes' ? 'unclosed-quote' : 'misplaced-quote');
  return { rows, lines, nextLine, fault };
}

export function dropLines(text: string, count: number): string {
  let start = 0;
  for (let line = 0; line < count && start < text.length; line++) {
    start = text.indexOf('\n', start) + 1 || text.length;
  }
  return text.slice(start);
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function excerpt(text: string): string {
  const line = text.split('\n', 1)[0].trim();
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH)}…` : line;
}

export function isBlank(cell: string): boolean {
  return cell.trim() === '';
}

/** Papa Parse sees a quote only as a cell's first character, and would cut `1, "a, b"` in three. */
function unpadQuotes(text: string, delimiter: string): string {
  if (delimiter === ' ' || !text.includes(' "')) return text;
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const inside = '[^"]*(?:""[^"]*)*';
  // The text may end inside the quotes, where the file was cut into chunks.
  const padding = ` +(?="${inside}(?:" *[${mark}\\r\\n]|$))`;
  const quotedCell = new RegExp(`(?<=^|[${mark}\\n])(?:${padding})?("${inside}"?)`, 'g');
  return text.replace(quotedCell, '$1');
}
