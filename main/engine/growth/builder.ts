import type { StopReason } from '#shared/model/tree.ts';
import type { TrainingSet } from '../data/training-set.ts';
import type { TreeNode } from '../model/node.ts';
import type { Arrangement } from './arrangement.ts';
import { fitsInKernel, moveIn, isWorthRenumbering, renumber } from './compaction.ts';
import { Partitioner } from './partitioner.ts';
import type { GrowthRules } from './rules.ts';
import type { NodeRows } from './splitting/node-rows.ts';
import type { ScoredSplit } from './splitting/split.ts';
import { Splitter } from './splitting/splitter.ts';
import { PARTS, ROWS, WEIGHT } from './splitting/totals.ts';

/** What every thread that grows one tree shares. */
export interface Growth {
  data: TrainingSet;
  rules: GrowthRules;
  arrangement: Arrangement;
  /** The least drop in cost that is worth a split. */
  leastDrop: number;
}

/** A node that is yet to be grown: a range of the arrangement. */
export interface NodeRange {
  start: number;
  end: number;
  depth: number;
}

/** A range with the place in the tree that it is to fill. */
export interface OpenNode extends NodeRange {
  siblings: TreeNode[];
  position: number;
}

const SAME_WEIGHT = 1 + 1e-10;

/** The steps of growth on one thread. */
export class Builder {
  readonly splitter: Splitter;
  readonly #growth: Growth;
  readonly #partitioner: Partitioner;
  readonly #orders: Int32Array[];

  constructor(growth: Growth) {
    const { data, rules, arrangement } = growth;
    this.splitter = new Splitter(data, rules, arrangement);
    this.#growth = growth;
    this.#partitioner = new Partitioner(data);
    this.#orders = arrangement.orders.filter((order) => order.length > 0);
  }

  /** Grows a whole subtree, depth first so that a small node's rows stay in the cache. */
  growFrom(range: NodeRange): TreeNode {
    const top: TreeNode[] = [];
    const pending = [placed(range, top, 0)];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const closer = this.#closerGrowth(next);
      if (closer) {
        const root = { start: 0, end: next.end - next.start, depth: next.depth };
        next.siblings[next.position] = new Builder(closer).growFrom(root);
        continue;
      }
      const leaf = this.open(next);
      const split = leaf.stop === 'no-split' ? this.splitter.best() : null;
      if (!this.accepts(leaf, split)) continue;
      const bounds = this.splitRows(next, split);
      this.splitOrders(next, bounds);
      for (const child of branchOut(leaf, split, next, bounds)) pending.push(child);
    }
    return top[0];
  }

  /** Loads the range and makes it a leaf. It may be split if its only reason to stop is 'no-split'. */
  open(range: OpenNode): TreeNode {
    const { node } = this.splitter;
    node.load(range.start, range.end);
    const leaf = leafOf(node, this.#reasonToStop(range));
    range.siblings[range.position] = leaf;
    return leaf;
  }

  /** Whether to make the split that the search found. If not, the leaf says why. */
  accepts(leaf: TreeNode, split: ScoredSplit | null): split is ScoredSplit {
    const { rules, leastDrop } = this.#growth;
    if (!split) {
      if (leaf.stop === 'no-split' && rules.minLeaf > 1) leaf.stop = 'min-leaf';
      return false;
    }
    if (leastDrop === 0 || split.drop + this.splitter.node.tie >= leastDrop) return true;
    leaf.stop = 'min-gain';
    return false;
  }

  /** Partitions the node's list of rows, and returns the bounds of its branches. */
  splitRows({ start, end }: NodeRange, split: ScoredSplit): number[] {
    const { rows } = this.#growth.arrangement;
    const bounds = this.#partitioner.assign(split, this.#growth.arrangement, start, end);
    this.#partition([rows], bounds);
    return bounds;
  }

  /** Must follow `splitRows` at once. */
  splitOrders(range: NodeRange, bounds: readonly number[]): void {
    this.#partition(this.ordersToPartition(range), bounds);
  }

  /** Children at the greatest depth are never searched, so they need no order. */
  ordersToPartition({ depth }: NodeRange): readonly Int32Array[] {
    return depth + 1 < this.#growth.rules.maxDepth ? this.#orders : [];
  }

  #partition(orders: readonly Int32Array[], bounds: readonly number[]): void {
    if (this.#growth.arrangement.isResident) this.#partitioner.partitionResident(orders, bounds);
    else for (const order of orders) this.#partitioner.partition(order, bounds);
  }

  /** The range's rows laid out anew, if its subtree would grow more quickly that way. */
  #closerGrowth(range: NodeRange): Growth | null {
    const growth = this.#growth;
    if (growth.arrangement.isResident || range.depth >= growth.rules.maxDepth) return null;
    if (isWorthRenumbering(growth, range)) return renumber(growth, range);
    return fitsInKernel(range, this.#orders.length) ? moveIn(growth, range) : null;
  }

  #reasonToStop({ start, end, depth }: NodeRange): StopReason {
    const { maxDepth, minLeaf, minSplit } = this.#growth.rules;
    if (this.splitter.node.isPure) return 'pure';
    if (depth >= maxDepth) return 'max-depth';
    if (end - start < minSplit) return 'min-split';
    return end - start < 2 * minLeaf ? 'min-leaf' : 'no-split';
  }
}

export function placed(
  { start, end, depth }: NodeRange,
  siblings: TreeNode[],
  position: number,
): OpenNode {
  return { start, end, depth, siblings, position };
}

/** Turns a leaf into a split, and returns the ranges of its children. */
export function branchOut(
  leaf: TreeNode,
  split: ScoredSplit,
  range: NodeRange,
  bounds: readonly number[],
): OpenNode[] {
  leaf.split = split;
  const ranges = [];
  for (let position = 0; position < bounds.length - 1; position++) {
    const child = { start: bounds[position], end: bounds[position + 1], depth: range.depth + 1 };
    ranges.push(placed(child, leaf.children, position));
  }
  return ranges;
}

function leafOf(node: NodeRows, stop: StopReason): TreeNode {
  const { totals, present } = node;
  const byClass = [];
  let heaviest = 0;
  for (let slot = 0; slot < present.length; slot++) {
    byClass.push(totals[PARTS + slot]);
    if (byClass[slot] > byClass[heaviest] * SAME_WEIGHT) heaviest = slot;
  }
  return {
    rows: totals[ROWS],
    weight: totals[WEIGHT],
    impurity: node.cost / totals[WEIGHT],
    prediction: present.length > 0 ? present[heaviest] : node.centre,
    labels: present,
    totals: byClass,
    split: null,
    children: [],
    stop,
  };
}
