import type { ScoredRows } from './evaluation.ts';

export interface ScoreDrop {
  /** The fall in macro F1 or R² when the column is shuffled: the mean of the repeats. */
  mean: number;
  /** The standard deviation of the repeats. */
  spread: number;
}

export interface ColumnImportance {
  column: string;
  /** Its share of all the impurity that the tree's splits remove. */
  impurity: number;
  permutation: ScoreDrop | null;
}

export interface Shuffling {
  on: ScoredRows;
  /** How many of the unseen rows were used. */
  rows: number;
  repeats: number;
  /** Macro F1 or R² on those rows, with nothing shuffled. */
  score: number;
}

export interface Importance {
  /** The most important first. */
  columns: ColumnImportance[];
  /** How importance by permutation was measured, or why it could not be. */
  shuffling: Shuffling | { absent: 'no-unseen-rows' | 'no-score' };
}
