import type { LabelRule } from '#shared/model/decision.ts';
import { PARTS, WEIGHT } from '../../growth/splitting/totals.ts';
import { leavesOf, reach, type Bough, type Fork } from './bough.ts';
import type { Binned, Grid } from './grid.ts';

/** A better split must gain this share of all that is at stake. */
const LEAST_GAIN = 1e-9;

/** What each of some rows gains by taking the second branch and not the first. */
interface Leanings {
  rows: Uint16Array;
  gains: Float64Array;
  count: number;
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

/** What a row is worth at a leaf, by its class. For regression, the leaf's mean alone. */
function pricesAt({ classCount }: Grid, { label, totals }: Bough, slopes: LabelRule): Float64Array {
  if (classCount === 0) return Float64Array.of(totals[PARTS] / totals[WEIGHT] || 0);
  const prices = new Float64Array(classCount).fill(-slopes.costs[label]);
  prices[label] += slopes.gains[label];
  return prices;
}

/** Each leaf's rows are sent down the other branch, which pairs the leaves of the two. */
function leaningsOf(grid: Grid, node: Bough, slopes: LabelRule): Leanings {
  const { length } = node.rows;
  const all = { rows: new Uint16Array(length), gains: new Float64Array(length) };
  const leanings = { ...all, count: 0, inHand: 0, atStake: 0 };
  node.children.forEach((child, side) => {
    for (const own of leavesOf(child)) {
      const prices = pricesAt(grid, own, slopes);
      reach(grid, node.children[1 - side], own.rows, (other, rows) => {
        if (grid.classCount > 0 && other.label === own.label) return;
        lean(grid, leanings, rows, side, prices, pricesAt(grid, other, slopes));
      });
    }
  });
  return leanings;
}

function lean(
  { parts, amounts, weights, classCount }: Grid,
  leanings: Leanings,
  rows: Uint16Array,
  side: number,
  own: Float64Array,
  other: Float64Array,
): void {
  const { gains, count } = leanings;
  const sign = side === 1 ? 1 : -1;
  let [staying, atStake] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const lead = own[parts[row]] - other[parts[row]];
    const gain =
      classCount > 0
        ? lead * amounts[row]
        : lead * (2 * amounts[row] - (own[0] + other[0]) * (weights ? weights[row] : 1));
    gains[count + at] = sign * gain;
    staying += gain;
    atStake += Math.abs(gain);
  }
  leanings.rows.set(rows, count);
  leanings.count += rows.length;
  leanings.inHand += side * staying;
  leanings.atStake += atStake;
}

// Four loads go ahead of their stores, which some processors would otherwise make them wait for.
function sumByBin({ codes, samples }: Binned, { rows, gains, count }: Leanings): Float64Array {
  const sums = new Float64Array(samples.length);
  let at = 0;
  for (; at + 3 < count; at += 4) {
    const first = codes[rows[at]];
    const second = codes[rows[at + 1]];
    const third = codes[rows[at + 2]];
    const fourth = codes[rows[at + 3]];
    sums[first] += gains[at];
    sums[second] += gains[at + 1];
    sums[third] += gains[at + 2];
    sums[fourth] += gains[at + 3];
  }
  for (; at < count; at++) sums[codes[rows[at]]] += gains[at];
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
