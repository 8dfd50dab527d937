import type { FileFormat, Reading } from './reading.ts';
import type { Warning } from './warnings.ts';

export interface DatasetSummary {
  id: number;
  name: string;
  rows: number;
  columnCount: number;
}

export interface Dataset {
  id: number;
  name: string;
  rows: number;
  fileName: string;
  /** Of the file's bytes, so that a report can say exactly which data it rests on. */
  sha256: string;
  reading: Reading;
  format: FileFormat;
  credit?: string;
  warnings: Warning[];
  columns: ColumnProfile[];
}

export type ColumnProfile = NumberProfile | CategoryProfile;

interface BaseProfile {
  name: string;
  missing: number;
  distinct: number;
}

export interface NumberProfile extends BaseProfile {
  type: 'number' | 'date';
  /** Null where every value is missing. Dates are milliseconds since 1970. */
  range: { min: number; max: number; mean: number } | null;
  /** In rising order. Where values are few, each has a bin of its own, with `from` = `to`. */
  histogram: Bin[];
}

export interface Bin {
  from: number;
  to: number;
  rows: number;
}

export interface CategoryProfile extends BaseProfile {
  type: 'category' | 'text';
  /** The commonest levels, commonest first. */
  topLevels: { level: string; rows: number }[];
}

/** Null is missing; a date is in ISO form. */
export type Cell = number | string | null;
