// C4.5's choice among the columns: its corrections to a split's gain, and which splits may win.

import type { Tally } from '#shared/model/splits.ts';
import { NONE, type Split } from '#shared/model/tree.ts';
import { AVERAGE_SLACK, cutPenalty } from '#shared/tree/candidate-figures.ts';
import { entropy, measureOf, splitFigures, sum } from '#shared/tree/impurity.ts';
import type { NodeRows } from '../../growth/splitting/node-rows.ts';
import { makeSplit, type ScoredSplit } from '../../growth/splitting/split.ts';
import { ROWS, WEIGHT } from '../../growth/splitting/totals.ts';

/** A smaller gain is rounding noise. */
const LEAST_GAIN = 1e-10;

const gainOf = ({ totals }: NodeRows, { drop }: ScoredSplit): number => drop / totals[WEIGHT];

/** What trying so many cuts takes from a split's drop in cost. */
export function penaltyOf({ totals, rules }: NodeRows, cuts: number): number {
  return totals[WEIGHT] * cutPenalty(cuts, totals[ROWS], measureOf(rules.criterion));
}

/** `weights` are the branches'. The rows that lack the value count as one more in the split entropy. */
export function scored(
  node: NodeRows,
  feature: number,
  test: number | number[][] | null,
  knownDrop: number,
  weights: number[],
  cuts: number,
): ScoredSplit {
  const drop = knownDrop - penaltyOf(node, cuts);
  const divisor = node.byRatio
    ? entropy([...weights, Math.max(0, node.totals[WEIGHT] - sum(weights))])
    : 1;
  const split = makeSplit(feature, { merit: divisor > 0 ? drop / divisor : 0, drop }, test, NONE);
  split.corrections = { cuts, averageGain: null, standing: 'eligible' };
  return split;
}

/** Null unless the criterion is a ratio and some split counts towards the average. */
export function averageGainOf(node: NodeRows, splits: ScoredSplit[]): number | null {
  const gains = splits
    .filter((split) => split.corrections?.cuts === 0 || gainOf(node, split) > LEAST_GAIN)
    .map((split) => gainOf(node, split));
  return node.byRatio && gains.length > 0 ? sum(gains) / gains.length : null;
}

export function setEligibility(node: NodeRows, split: ScoredSplit, average: number | null): void {
  const gain = gainOf(node, split);
  const corrections = split.corrections!;
  corrections.averageGain = average;
  if (gain <= LEAST_GAIN) corrections.standing = 'no-gain';
  else if (node.byRatio && average === null) corrections.standing = 'many-levels';
  else if (average !== null && gain < average - AVERAGE_SLACK)
    corrections.standing = 'below-average';
}

/** Any split, charged for as many cuts as its column's best and held to the rivals' average. */
export function rescored(
  node: NodeRows,
  split: Split,
  branches: Tally[],
  rivals: ScoredSplit[],
): ScoredSplit {
  const weights = branches.map(({ weight }) => weight);
  const { gain } = splitFigures(
    branches.map((tally) => ({ tally })),
    measureOf(node.rules.criterion),
  );
  const cuts = rivals.find(({ feature }) => feature === split.feature)?.corrections?.cuts ?? 0;
  const result = {
    ...scored(node, split.feature, null, gain * sum(weights), weights, cuts),
    ...split,
  };
  setEligibility(node, result, rivals.at(0)?.corrections?.averageGain ?? null);
  return result;
}
