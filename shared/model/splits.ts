import type { ColumnType } from './columns.ts';

/** What a set of rows holds of the target. */
export interface Tally {
  rows: number;
  weight: number;
  /** Weighted totals, in the order of the target's labels. Empty for regression. */
  classes: number[];
  /** Regression only. */
  mean: number;
  variance: number;
}

/** The test that leads down one branch. With `orMissing`, rows that lack the value pass it too. */
export type Condition = { column: string; type: ColumnType; orMissing: boolean } & (
  | { test: 'at-most' | 'above'; threshold: number }
  | { test: 'in'; levels: string[] }
  | { test: 'present' | 'missing' }
);

export interface Branch {
  condition: Condition;
  tally: Tally;
}

/** A way to split a node. shared/tree/impurity.ts gives its figures under any measure. */
export interface Candidate {
  column: string;
  branches: Branch[];
}

export interface Rival {
  /** The column's best split under the tree's own criterion. */
  best: Candidate;
  /** Its best split under each of the two measures. Null for regression. */
  byGini: Candidate | null;
  byEntropy: Candidate | null;
}

export interface NodeSplits {
  tally: Tally;
  /** Best first, under the tree's own criterion. */
  rivals: Rival[];
  /** Columns that offer no split here. */
  unsplittable: string[];
}

/** One column against the target, among one node's rows. */
export type ColumnCurve =
  | {
      kind: 'thresholds';
      /** The criterion's score (gain, or gain ratio) at a few hundred cuts, the best among them. */
      points: { threshold: number; score: number }[];
    }
  | {
      kind: 'levels';
      /** The largest levels, ordered by mean target or by share of the node's commonest class. */
      levels: { level: string | null; tally: Tally }[];
      levelCount: number;
    };
