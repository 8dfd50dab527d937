import type { Dictionary } from './dictionary.ts';

/** Every array of a table lies over shared memory, so that worker threads copy nothing. */
export interface Table {
  rows: number;
  columns: Column[];
}

export type Column = NumberColumn | CategoryColumn;

export interface NumberColumn {
  name: string;
  type: 'number' | 'date';
  /** NaN is missing. A date is milliseconds since 1970, its written time taken as UTC. */
  values: Float64Array;
}

export interface CategoryColumn {
  name: string;
  type: 'category' | 'text';
  /** Positions in `levels`, or MISSING_CODE. The order of the levels carries no meaning. */
  codes: Int32Array;
  levels: Dictionary;
}

export const MISSING_CODE = -1;

export function isNumeric(column: Column): column is NumberColumn {
  return column.type === 'number' || column.type === 'date';
}

export function isMissing(column: Column, row: number): boolean {
  return isNumeric(column) ? Number.isNaN(column.values[row]) : column.codes[row] === MISSING_CODE;
}
