import type { LabelRule } from '#shared/model/threshold.ts';
import { PARTS, WEIGHT } from '../split/totals.ts';
import { leafFor, type Bough, type Fork } from './bough.ts';
import type { Binned, Grid } from './grid.ts';

/** A better split must gain this share of all that is at stake. */
const LEAST_GAIN = 1e-9;

/** What each of some rows gains by taking the second branch and not the first. */
interface Leanings {
  rows: Uint16Array;
  gains: Float64Array;
  /** What the rows that now take the second branch gain in all. */
  inHand: number;
  atStake: number;
}

/**
 * The best split for a node of two branches, with the subtrees below it and their answers held
 * fixed. Null where no split on these columns betters its own.
 */
export function betterFork(
  grid: Grid,
  node: Bough,
  slopes: LabelRule,
  features: readonly number[],
  mustChange = false,
): Fork | null {
  const leanings = leaningsOf(grid, node, slopes);
  const larger = +(node.children[1].rows.length > node.children[0].rows.length);
  let bar = mustChange ? -Infinity : leanings.inHand + LEAST_GAIN * leanings.atStake;
  let best: Fork | null = null;
  for (const feature of features) {
    const column = grid.columns[feature];
    const sums = sumByBin(column, leanings);
    const { gain, branches } = bestParting(sums, column.ordered, larger);
    if (gain <= bar) continue;
    [bar, best] = [gain, { feature, branchOf: branches() }];
  }
  return best;
}

function leaningsOf(grid: Grid, node: Bough, { gains: slope, costs }: LabelRule): Leanings {
  const { parts, amounts, weights, classCount } = grid;
  const valueAt = ({ label, totals }: Bough, row: number): number => {
    if (classCount > 0)
      return amounts[row] * (+(parts[row] === label) * slope[label] - costs[label]);
    const mean = totals[WEIGHT] > 0 ? totals[PARTS] / totals[WEIGHT] : 0;
    return mean * (2 * amounts[row] - mean * (weights ? weights[row] : 1));
  };
  const [rows, gains] = [new Uint16Array(node.rows.length), new Float64Array(node.rows.length)];
  let [count, inHand, atStake] = [0, 0, 0];
  const visit = (own: Bough, side: number): void => {
    for (const child of own.children) visit(child, side);
    if (own.fork) return;
    const other = node.children[1 - side];
    for (let at = 0; at < own.rows.length; at++) {
      const row = own.rows[at];
      const staying = valueAt(own, row) - valueAt(leafFor(grid, other, row), row);
      rows[count] = row;
      gains[count] = side === 1 ? staying : -staying;
      count += +(staying !== 0);
      inHand += side * staying;
      atStake += Math.abs(staying);
    }
  };
  node.children.forEach(visit);
  return { rows: rows.subarray(0, count), gains, inHand, atStake };
}

function sumByBin({ codes, samples }: Binned, { rows, gains }: Leanings): Float64Array {
  const sums = new Float64Array(samples.length);
  for (let at = 0; at < rows.length; at++) sums[codes[rows[at]]] += gains[at];
  return sums;
}

/** Ordered bins are cut once, with either side first. Any other bin goes where it gains. */
function bestParting(sums: Float64Array, ordered: number, larger: number) {
  let [below, total, loose] = [0, 0, 0];
  for (let bin = 0; bin < sums.length; bin++) {
    if (bin < ordered) total += sums[bin];
    else loose += Math.max(0, sums[bin]);
  }
  const best = { gain: Math.max(0, total), cut: 0, upper: +(total > 0), tiedUntil: 0 };
  for (let cut = 1; cut < ordered; cut++) {
    below += sums[cut - 1];
    const gain = Math.max(below, total - below);
    if (gain > best.gain)
      Object.assign(best, { gain, cut, upper: +(gain > below), tiedUntil: cut });
    else if (sums[cut - 1] === 0 && best.cut > 0 && best.tiedUntil === cut - 1)
      best.tiedUntil = cut;
  }
  const cut = (best.cut + best.tiedUntil) >> 1;
  const branchOf = (bin: number): number => {
    if (bin < ordered) return bin < cut ? 1 - best.upper : best.upper;
    return sums[bin] === 0 ? larger : +(sums[bin] > 0);
  };
  return {
    gain: best.gain + loose,
    branches: () => new Uint16Array(sums.length).map((_, bin) => branchOf(bin)),
  };
}
