import type { ColumnType } from './columns.ts';
import type { Tally } from './splits.ts';

export type Span = [from: number, to: number];

/** One number's values among a node's rows. */
export interface Distribution {
  /** Of one width, each holding from < x ≤ to. The outer two also hold all that lies beyond them. */
  bins: { from: number; to: number; tally: Tally }[];
  missingRows: number;
  /** Regression only: a sample of the rows in the bins. */
  points: { x: number; y: number }[];
}

export interface ColumnStability {
  column: string;
  /** The share of resamples won. Columns that tie share a win. */
  wins: number;
  /** The middle 90% of its best thresholds, whether or not it won. Null for a category. */
  thresholds: Span | null;
}

export interface Stability {
  resamples: number;
  /** How many rows were resampled: fewer than `nodeRows` at a large node. */
  rows: number;
  nodeRows: number;
  /** Every column, most wins first. */
  columns: ColumnStability[];
}

export interface MapAxis {
  column: string;
  type: ColumnType;
  span: Span;
  /** For a category. The level at position i lies from i to i + 1. */
  levels: string[] | null;
}

export interface Region {
  node: number;
  x: Span;
  y: Span;
}

export interface MapPoint {
  x: number;
  y: number;
  /** A position in the target's labels, or the amount. */
  actual: number;
  /** False where its other columns lead the row to a leaf that the map does not show. */
  isOnMap: boolean;
}

/** The tree's predictions over two columns, with the others held still. */
export interface DecisionMap {
  x: MapAxis;
  y: MapAxis;
  /** The other columns that the regions depend on. A null value is missing. */
  held: { column: string; type: ColumnType; value: number | string | null }[];
  /** Each is a leaf's, but for the finest parts of a very large tree. */
  regions: Region[];
  points: MapPoint[];
  /** The training rows that have a place on both axes, and those that have not. */
  placedRows: number;
  unplacedRows: number;
}
