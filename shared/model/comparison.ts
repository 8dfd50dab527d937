import type { ScoreChange } from './edits.ts';

/** Why a tree cannot be scored fairly on another's folds. */
export type Obstacle =
  'other-task' | 'other-rows' | 'other-classes' | 'edited-on-other-rows' | 'edited-on-all-rows';

export interface Contest {
  /** From the open tree to its rival. Null where R² is undefined. */
  change: ScoreChange | null;
  /** The rows on which the two answer differently. */
  differing: number;
}

export type Comparison =
  | { obstacle: Obstacle }
  | (Contest & {
      obstacle: null;
      /** The rival's own folds are others, so its settings were grown again on these. */
      isRegrown: boolean;
    });

/** A leaf, and how many rows of a cell of the confusion matrix fall in it. */
export interface CellLeaf {
  node: number;
  rows: number;
}
