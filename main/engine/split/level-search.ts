import { NONE } from '#shared/model/tree.ts';
import type { LevelsInput } from '../prepare/training-set.ts';
import { sizeEntropy } from './costs.ts';
import type { Histogram } from './histogram.ts';
import type { NodeRows } from './node-rows.ts';
import { scanBins } from './scan-bins.ts';
import { Cut } from './scan-sorted.ts';
import { levelsSplit, type Split } from './split.ts';
import { addTotals, clearTotals, PARTS, removeTotals, ROWS, WEIGHT } from './totals.ts';

const MOST_LEVELS_FOR_ALL_SUBSETS = 12;
const CLASSES_TO_ORDER_BY = 8;
const SAME_MEAN = 1e-10;

/** Finds the best way to part the levels of a category. Missing values are one more level. */
export class LevelSearch {
  readonly #node: NodeRows;
  readonly #histogram: Histogram;
  readonly #cut = new Cut();
  readonly #left: Float64Array;

  constructor(node: NodeRows, histogram: Histogram) {
    this.#node = node;
    this.#histogram = histogram;
    this.#left = node.newTotals();
  }

  best(feature: number, { codes, missingCode }: LevelsInput, bar: number): Split | null {
    this.#histogram.fill(this.#node, codes, missingCode + 1);
    if (this.#histogram.count < 2) return null;
    this.#cut.reset(bar);
    const binGroups = this.#bestGroups();
    if (!binGroups) return null;
    const groups = binGroups.map((group) => group.map((bin) => this.#histogram.codes[bin]));
    return levelsSplit(feature, this.#cut.merit, groups, missingCode);
  }

  #bestGroups(): number[][] | null {
    const { rules, present } = this.#node;
    const { count } = this.#histogram;
    if (rules.branching === 'multiway' || count === 2) return this.#oneBranchEach();
    if (present.length <= 2) return this.#alongOrder(PARTS);
    return count <= MOST_LEVELS_FOR_ALL_SUBSETS ? this.#everySubset() : this.#alongLargestClasses();
  }

  #allBins(): number[] {
    const all = [];
    for (let bin = 0; bin < this.#histogram.count; bin++) all.push(bin);
    return all;
  }

  #oneBranchEach(): number[][] | null {
    const node = this.#node;
    const { bins, offsets, count } = this.#histogram;
    let drop = node.ownCost;
    let splitEntropy = 0;
    for (let bin = 0; bin < count; bin++) {
      const at = offsets[bin];
      if (bins[at + ROWS] < node.rules.minLeaf) return null;
      drop -= node.costOf(bins, at, node.stride);
      if (node.byRatio) splitEntropy += sizeEntropy(bins[at + WEIGHT], node.totals[WEIGHT]);
    }
    const merit = node.byRatio ? drop / splitEntropy : drop;
    if (merit <= this.#cut.bar) return null;
    this.#cut.improve(0, merit, node.tie);
    return this.#allBins().map((bin) => [bin]);
  }

  /** Orders the levels by the mean of one part of their totals, and cuts that order in two. */
  #alongOrder(part: number): number[][] | null {
    const node = this.#node;
    const cut = this.#cut;
    const { bins, offsets, count } = this.#histogram;
    const all = this.#allBins();
    const means = all.map((bin) => bins[offsets[bin] + part] / bins[offsets[bin] + WEIGHT]);
    const scale = node.data.classCount > 0 ? 1 : Math.sqrt(node.cost / node.totals[WEIGHT]);
    const order = all.toSorted((a, b) =>
      Math.abs(means[a] - means[b]) > SAME_MEAN * scale ? means[a] - means[b] : a - b,
    );
    const ordered = new Int32Array(count);
    for (let at = 0; at < count; at++) ordered[at] = offsets[order[at]];
    clearTotals(this.#left, 0, node.stride);
    cut.reset(cut.bar);
    scanBins(node, bins, ordered, count, this.#left, cut);
    return cut.at === NONE ? null : [order.slice(0, cut.at + 1), order.slice(cut.at + 1)];
  }

  /** In Gray code order, each subset is one level away from the last. */
  #everySubset(): number[][] | null {
    const node = this.#node;
    const [cut, left] = [this.#cut, this.#left];
    const { bins, offsets, count } = this.#histogram;
    clearTotals(left, 0, node.stride);
    for (let step = 1, subset = 0; step < 1 << (count - 1); step++) {
      const moved = step & -step;
      subset ^= moved;
      const at = offsets[31 - Math.clz32(moved)];
      if (subset & moved) addTotals(left, bins, at, node.stride);
      else removeTotals(left, bins, at, node.stride);
      const merit = node.meritOf(left);
      if (merit > cut.bar) cut.improve(subset, merit, node.tie);
    }
    if (cut.at === NONE) return null;
    return [1, 0].map((side) => this.#allBins().filter((bin) => ((cut.at >> bin) & 1) === side));
  }

  /** The heuristic for many levels and classes: each large class against the rest. */
  #alongLargestClasses(): number[][] | null {
    const { totals, present } = this.#node;
    const sameWeight = SAME_MEAN * totals[WEIGHT];
    const parts = present
      .map((_, slot) => PARTS + slot)
      .toSorted((a, b) =>
        Math.abs(totals[b] - totals[a]) > sameWeight ? totals[b] - totals[a] : a - b,
      );
    let best = null;
    for (const part of parts.slice(0, CLASSES_TO_ORDER_BY)) best = this.#alongOrder(part) ?? best;
    return best;
  }
}
