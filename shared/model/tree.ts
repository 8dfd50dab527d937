import type { ColumnType } from './columns.ts';
import type { ValueRules } from './reading.ts';
import type { Recipe } from './recipe.ts';
import type { Filter, TargetStep } from './steps.ts';

/** Stored by position: add new reasons at the end. */
export const STOP_REASONS = [
  'pure',
  'max-depth',
  'min-leaf',
  'no-split',
  'pruned',
  'min-split',
  'min-gain',
  'max-leaves',
  'no-gain',
  'by-hand',
  'merged',
  'searched',
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export const ROOT = 0;
export const NONE = -1;

/**
 * One entry per node in each array. Nodes are numbered breadth first, so a parent comes before its
 * children and siblings are neighbours. Read nodes through shared/tree/nodes.ts.
 */
export interface Tree {
  size: number;
  /** 0 for regression. */
  classCount: number;
  parent: Int32Array;
  firstChild: Int32Array;
  childCount: Int32Array;
  /** The position in `Model.features` of the column that the node splits on; NONE at a leaf. */
  feature: Int32Array;
  /** The first child takes x ≤ threshold. Infinity parts present from missing; NaN is no cut. */
  threshold: Float64Array;
  /** Under a split of categories: the level codes that lead to each child. */
  levels: Map<number, number[]>;
  /** Beside `levels`, where a child has several: the training rows of each. Not in older models. */
  levelRows?: Map<number, number[]>;
  /** 1 where training rows that lacked the parent's column came to this node. */
  takesMissing: Uint8Array;
  /** 1 where this node takes the values that its parent never met, though it is not the largest. */
  takesUnseen: Uint8Array;
  rows: Float64Array;
  /** Equal to `rows` unless rows are weighted. */
  weight: Float64Array;
  /** A node's classes and their weighted totals lie from its `mixStart` to the next node's. */
  mixStart: Int32Array;
  mixLabel: Uint16Array;
  mixWeight: Float64Array;
  /** Beside `mixWeight`, where the user gave weights: the rows of each class. */
  mixRows?: Float64Array;
  impurity: Float64Array;
  /** A position in the target's labels, or the mean. */
  prediction: Float64Array;
  /** A position in STOP_REASONS. It means something only at a leaf. */
  stop: Uint8Array;
}

export interface Feature {
  name: string;
  type: ColumnType;
  /** Empty for numbers and dates. */
  levels: string[];
}

export interface Target {
  name: string;
  type: ColumnType;
  /** Sorted; those of a cut, lowest first. Null for regression. */
  labels: string[] | null;
  /** How the column's own values become the labels. */
  step?: TargetStep;
}

/** Enough to recognise a table by its content, in any order of rows. It holds no row. */
export interface TableDigest {
  rows: number;
  /** The target and the features, each with a checksum of its values paired with the target's. */
  columns: { name: string; checksum: number }[];
}

/** All that predicting needs. */
export interface Model {
  target: Target;
  features: Feature[];
  recipe: Recipe;
  tree: Tree;
  /** Unset where the training data was read the usual way. */
  reading?: ValueRules;
  /** The table that the tree grew from. Unset in models of versions 1 and 2. */
  trainingData?: TableDigest;
  /** The filters that the training rows passed. */
  where?: Filter[];
  /** The column that says which rows belong together. */
  group?: string;
}
