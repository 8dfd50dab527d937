import type { Criterion } from '../model/options.ts';
import type { Tally } from '../model/splits.ts';

export type Measure = 'gini' | 'entropy' | 'squared-error';

export function measureOf(criterion: Criterion): Measure {
  return criterion === 'gain-ratio' ? 'entropy' : criterion;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function gini(totals: readonly number[]): number {
  const all = sum(totals);
  return all > 0 ? sum(totals.map((total) => total * (all - total))) / (all * all) : 0;
}

export function entropy(totals: readonly number[]): number {
  const all = sum(totals);
  return sum(totals.map((total) => (total > 0 ? (total / all) * Math.log2(all / total) : 0)));
}

export function impurityOf(tally: Tally, measure: Measure): number {
  if (measure === 'squared-error') return tally.variance;
  return measure === 'gini' ? gini(tally.classes) : entropy(tally.classes);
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
  return criterion === 'gain-ratio' ? figures.gainRatio : figures.gain;
}
