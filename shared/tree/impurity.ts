import { sum } from '../criteria/criterion.ts';
import { entropy } from '../criteria/entropy.ts';
import { gini } from '../criteria/gini.ts';
import {
  type Criterion,
  type Measure,
  definitionOf,
  isRatio,
  measureOf,
} from '../criteria/index.ts';
import type { Tally } from '../model/splits.ts';

export { entropy, gini, measureOf, sum, type Measure };

export function impurityOf(tally: Tally, measure: Measure): number {
  return definitionOf(measure).impurity(tally);
}

export function mergeTallies(tallies: readonly Tally[]): Tally {
  const over = (part: (tally: Tally) => number): number => sum(tallies.map(part));
  const weight = over((tally) => tally.weight);
  const mean = over((tally) => tally.weight * tally.mean) / weight;
  const classes = tallies[0].classes.map(() => 0);
  for (const tally of tallies) {
    for (let label = 0; label < classes.length; label++) classes[label] += tally.classes[label];
  }
  return {
    rows: over((tally) => tally.rows),
    weight,
    classes,
    mean,
    variance: over((tally) => tally.weight * (tally.variance + (tally.mean - mean) ** 2)) / weight,
  };
}

export interface SplitFigures {
  /** The node's own impurity. */
  before: number;
  /** The branches' weighted mean. */
  impurity: number;
  gain: number;
  /** The entropy of the branch sizes. */
  splitEntropy: number;
  gainRatio: number;
}

export function splitFigures(
  branches: readonly { tally: Tally }[],
  measure: Measure,
): SplitFigures {
  const tallies = branches.map((branch) => branch.tally);
  const node = mergeTallies(tallies);
  const before = impurityOf(node, measure);
  const impurity = sum(tallies.map((t) => t.weight * impurityOf(t, measure))) / node.weight;
  const gain = Math.max(0, before - impurity);
  const splitEntropy = entropy(tallies.map((tally) => tally.weight));
  const gainRatio = splitEntropy > 0 ? gain / splitEntropy : 0;
  return { before, impurity, gain, splitEntropy, gainRatio };
}

/** The figure by which a criterion ranks splits. */
export function splitScore(branches: readonly { tally: Tally }[], criterion: Criterion): number {
  const figures = splitFigures(branches, measureOf(criterion));
  return isRatio(criterion) ? figures.gainRatio : figures.gain;
}
