import { DEFAULT_MISSING } from '#shared/model/reading.ts';
import { isDate } from '../cells/dates.ts';
import { MissingMarkers } from '../cells/missing-markers.ts';
import { isNumber } from '../cells/numbers.ts';

/** Which rows count as data must not change with the markers that the user lists. */
export const USUAL_MARKERS = new MissingMarkers(DEFAULT_MISSING);
export const USUAL_SHARE = 0.8;
const ROWS_FOR_SHAPE = 50;
/** Enough to judge a row by, in a table of thousands. */
const COLUMNS_TALLIED = 200;

/** The commonest of the rows' lengths; of equally common ones, the greatest. */
export function usualWidth(widths: number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

export const lengthOf = (row: string[]): number => row.length;
export const countFilled = (row: string[]): number => row.filter(Boolean).length;
export const countWords = (text: string): number => text.split(/\s+/).length;
export const trimmed = (row: string[]): string[] => row.map((cell) => cell.trim());
export const isMeasure = (cell: string): boolean => isNumber(cell) || isDate(cell);
export const hasValue = (cell = ''): boolean => !USUAL_MARKERS.matchesInAnyCase(cell);

/** What a table's rows are like, against which an odd row is judged. All cells are trimmed. */
export class TableShape {
  readonly width: number;
  readonly #rows: string[][];
  readonly #holdsMeasures: boolean[] = [];

  constructor(rows: string[][], width = usualWidth(rows.map(lengthOf))) {
    this.#rows = rows.slice(0, ROWS_FOR_SHAPE);
    this.width = width;
  }

  values(column: number): string[] {
    return this.#rows.map((row) => row[column]).filter(hasValue);
  }

  /** Most of the column is numbers or dates. */
  holdsMeasures(column: number): boolean {
    if (this.#holdsMeasures[column] === undefined) {
      const values = this.values(column);
      this.#holdsMeasures[column] = values.filter(isMeasure).length * 2 > values.length;
    }
    return this.#holdsMeasures[column];
  }

  /** What the row has in the columns of numbers and dates. */
  tally(row: string[]): { measures: number; words: number } {
    const cells = row
      .slice(0, COLUMNS_TALLIED)
      .filter((cell, column) => hasValue(cell) && this.holdsMeasures(column));
    const measures = cells.filter(isMeasure).length;
    return { measures, words: cells.length - measures };
  }

  /** The row has a cell for each column, and more than a first cell alone. */
  spans(row: string[]): boolean {
    if (row.slice(this.width).some(Boolean)) return false;
    const isShort = row.length < this.width && this.values(row.length).length > 0;
    return !isShort && (this.width === 1 || row.slice(1).some(Boolean));
  }
}
