import { formatFraction } from '../formatting/numbers.ts';

// Totals are a stretch of a Float64Array that sums up some rows: how many, their weight, then the
// weight of each class present at the node or, for regression, the weighted sum of centred targets.
export const ROWS = 0;
export const WEIGHT = 1;
export const PARTS = 2;

/** The weight of some rows times their impurity. Costs add up over branches; gain is their drop. */
export type Cost = (totals: Float64Array, at: number, stride: number) => number;

/** What an impurity is worked out from. */
export interface TargetSummary {
  weight: number;
  /** Weighted totals, in the order of the target's labels. Empty for regression. */
  classes: number[];
  /** Regression only. */
  mean: number;
  variance: number;
}

export interface CriterionWords {
  name: string;
  /** The impurity's name where room is short, as on a node's card. */
  impurity: string;
  /** What splits are ranked by: as a heading, and inside a sentence. */
  score: string;
  scoreInSentence: string;
  hint: string;
}

/** All that is particular to one criterion. */
export interface CriterionDefinition {
  task: 'classification' | 'regression';
  impurity: (rows: TargetSummary) => number;
  /**
   * The same on totals, for the splitter's inner loops. The impurity must be concave in the shares
   * of the classes, because the scan leaps over cuts on that ground.
   */
  cost: Cost;
  /** The impurity's own sum, written out. A line may break between terms. */
  terms: (rows: TargetSummary) => string[];
  /** Names the criterion whose gain this one divides by the entropy of the branch sizes. */
  ratioOf?: string;
  /** A CSS colour that reads in both themes. */
  colour: string;
  words: { en: CriterionWords; ko: CriterionWords };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Each total that is not zero, as a fraction of them all. */
export function writtenShares(totals: readonly number[]): string[] {
  const all = sum(totals);
  return totals.filter((total) => total > 0).map((total) => formatFraction(total, all));
}
