import { z } from 'zod';

/** A number, a date in milliseconds or a level. A column that has no entry is missing. */
export const entrySchema = z.strictObject({
  column: z.string(),
  value: z.union([z.number(), z.string()]),
});

export type Entry = z.infer<typeof entrySchema>;

/** By node, over one set of rows. Each row counts once, whatever its weight. */
export interface NodeTotals {
  rows: Float64Array;
  /** The rows of the chosen class, or the sum of the target. */
  outcome: Float64Array;
  /** The rows that are not of their leaf's class, or the sum of squared errors. */
  loss: Float64Array;
}

export interface TreeTotals {
  training: NodeTotals;
  /** Null where the tree was grown on every row. */
  unseen: NodeTotals | null;
}

export interface Answer {
  leaf: number;
  prediction: string | number;
  /** In the order of the target's labels. Empty for regression. */
  probabilities: number[];
  /** C4.5 sent the case down several branches, and `leaf` is the one that got most of it. */
  isShared: boolean;
}
