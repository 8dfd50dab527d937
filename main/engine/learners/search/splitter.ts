import { CLASSES_TO_ORDER_BY } from '../../growth/splitting/level-search.ts';
import { addTotals, copyTotals, PARTS, ROWS, WEIGHT } from '../../growth/splitting/totals.ts';
import type { BinnedColumn, BinnedData } from './binned-data.ts';
import { strideOf, type RoutedNode, type BinnedSplit } from './binned-tree.ts';
import type { LeafScore } from './objective.ts';

export interface ScoredSplit {
  split: BinnedSplit;
  gain: number;
}

/** The bins in `order` before `count` go to the first branch. */
interface BinCut {
  order: number[];
  count: number;
  score: number;
}

/** Finds the split of a node into the two leaves that score most. */
export class BinnedSplitter {
  readonly #binned: BinnedData;
  readonly #minLeaf: number;
  readonly #stride: number;
  readonly #bins: Float64Array;
  readonly #left: Float64Array;
  readonly #right: Float64Array;

  constructor(binned: BinnedData, minLeaf: number) {
    const mostBins = binned.columns.reduce(
      (most, { samples }) => Math.max(most, samples.length),
      0,
    );
    this.#binned = binned;
    this.#minLeaf = minLeaf;
    this.#stride = strideOf(binned);
    this.#bins = new Float64Array(mostBins * this.#stride);
    this.#left = new Float64Array(this.#stride);
    this.#right = new Float64Array(this.#stride);
  }

  best(node: RoutedNode, features: readonly number[], leafScore: LeafScore): ScoredSplit | null {
    let best: (BinCut & { feature: number }) | null = null;
    for (const feature of features) {
      const column = this.#binned.columns[feature];
      this.#count(column, node.rows);
      for (const order of this.#ordersOf(column, node.totals)) {
        const cut = this.#scan(order, node.totals, leafScore);
        if (cut.score > (best?.score ?? -Infinity)) best = { ...cut, feature };
      }
    }
    if (!best) return null;
    const split = { feature: best.feature, branchOf: this.#branchesOf(best, node) };
    return { split, gain: best.score - leafScore(node.totals) };
  }

  #count({ codes, samples }: BinnedColumn, rows: Uint16Array): void {
    const { parts, amounts, weights, classCount } = this.#binned;
    const [bins, stride] = [this.#bins, this.#stride];
    const end = samples.length * stride;
    bins.fill(0, 0, end);
    if (classCount > 0 && !weights) {
      for (let at = 0; at < rows.length; at++)
        bins[codes[rows[at]] * stride + PARTS + parts[rows[at]]]++;
      for (let bin = 0; bin < end; bin += stride) {
        let count = 0;
        for (let part = PARTS; part < stride; part++) count += bins[bin + part];
        bins[bin + ROWS] = bins[bin + WEIGHT] = count;
      }
      return;
    }
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const bin = codes[row] * stride;
      bins[bin + ROWS]++;
      bins[bin + WEIGHT] += weights ? weights[row] : 1;
      bins[bin + PARTS + parts[row]] += amounts[row];
    }
  }

  /** The orders of the node's bins in which the best cut may lie. */
  #ordersOf({ samples, ordered }: BinnedColumn, totals: Float64Array): number[][] {
    const [bins, stride] = [this.#bins, this.#stride];
    const held: number[] = [];
    for (let bin = 0; bin < samples.length; bin++)
      if (bins[bin * stride + ROWS] > 0) held.push(bin);
    if (held.length <= 2) return [held];
    if (ordered > 0)
      return held.includes(ordered) ? [held, [ordered, ...held.slice(0, -1)]] : [held];
    const present = [...totals.keys()].filter((part) => part >= PARTS && totals[part] !== 0);
    const parts =
      present.length <= 2
        ? [present[0] ?? PARTS]
        : present.toSorted((a, b) => totals[b] - totals[a]).slice(0, CLASSES_TO_ORDER_BY);
    return parts.map((part) => {
      const meanOf = (bin: number): number =>
        bins[bin * stride + part] / bins[bin * stride + WEIGHT];
      return held.toSorted((a, b) => meanOf(a) - meanOf(b));
    });
  }

  #scan(order: number[], totals: Float64Array, leafScore: LeafScore): BinCut {
    const [bins, stride, left, right] = [this.#bins, this.#stride, this.#left, this.#right];
    const best = { order, count: 0, score: -Infinity };
    for (let count = 1; count < order.length; count++) {
      (count === 1 ? copyTotals : addTotals)(left, bins, order[count - 1] * stride, stride);
      if (left[ROWS] < this.#minLeaf || totals[ROWS] - left[ROWS] < this.#minLeaf) continue;
      for (let part = 0; part < stride; part++) right[part] = totals[part] - left[part];
      const both = leafScore(left) + leafScore(right);
      if (both > best.score) [best.count, best.score] = [count, both];
    }
    return best;
  }

  /** Bins that the node lacks go with their neighbours, or else with the most rows. */
  #branchesOf({ feature, order, count }: BinCut & { feature: number }, { rows }: RoutedNode) {
    const { codes, samples, ordered } = this.#binned.columns[feature];
    const branchOf = new Uint16Array(samples.length).fill(1);
    for (const bin of order.slice(0, count)) branchOf[bin] = 0;
    let second = 0;
    for (let at = 0; at < rows.length; at++) second += branchOf[codes[rows[at]]];
    const isHeld = new Set(order);
    const [last, next] = [order[count - 1], order[count]];
    const middle = last === ordered ? -1 : next === ordered ? ordered : (last + next) >> 1;
    for (let bin = 0; bin < samples.length; bin++) {
      if (!isHeld.has(bin))
        branchOf[bin] = bin < ordered ? +(bin > middle) : +(2 * second > rows.length);
    }
    return branchOf;
  }
}
