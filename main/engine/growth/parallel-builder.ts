import type { Tree } from '#shared/model/tree.ts';
import { type Task, executorFor, type Executor } from '../data/executor.ts';
import { flatten, type TreeNode, kindFor } from '../model/node.ts';
import { Builder, type NodeRange, type Growth, branchOut, type OpenNode } from './builder.ts';
import { Partitioner } from './partitioner.ts';
import type { ScoredSplit } from './splitting/split.ts';
import { Splitter } from './splitting/splitter.ts';

/** Searches one column of one node. Null also where this thread already holds a better split. */
export const searchTask: Task<Growth & { range: NodeRange }, number, ScoredSplit | null> = {
  name: 'search',
  start({ data, rules, arrangement, range }) {
    const splitter = new Splitter(data, rules, arrangement);
    splitter.node.load(range.start, range.end);
    let best: ScoredSplit | null = null;
    return (feature) => {
      const split = splitter.bestOn(feature, best);
      best = split ?? best;
      return split;
    };
  },
};

/** Partitions one column's order, once the node's list of rows has been. */
export const partitionTask: Task<Growth & { bounds: number[] }, Int32Array, void> = {
  name: 'partition',
  start({ data, arrangement, bounds }) {
    const partitioner = new Partitioner(data);
    partitioner.follow(arrangement.rows, bounds);
    return (order) => partitioner.partition(order, bounds);
  },
};

export const subtreeTask: Task<Growth, NodeRange, Tree> = {
  name: 'subtree',
  start(growth) {
    const builder = new Builder(growth);
    return (range) => flatten(builder.growFrom(range), kindFor(growth.data));
  },
};

/** A leaf, and the split that it is ready to make. */
export interface Offer {
  range: OpenNode;
  leaf: TreeNode;
  split: ScoredSplit;
}

/** The steps of growth, one node at a time, with a large node's columns shared among threads. */
export class ParallelBuilder {
  readonly #growth: Growth;
  readonly #builder: Builder;
  readonly #executor: Executor;

  constructor(growth: Growth, executor: Executor) {
    this.#growth = growth;
    this.#builder = new Builder(growth);
    this.#executor = executor;
  }

  /** Makes the range a leaf, and finds its best split if it may have one. */
  async search(range: OpenNode): Promise<Offer | null> {
    const builder = this.#builder;
    const leaf = builder.open(range);
    if (leaf.stop !== 'no-split') return null;
    const split = this.#isLarge(range)
      ? await this.#searchTogether(range)
      : builder.splitter.best();
    return builder.accepts(leaf, split) ? { range, leaf, split } : null;
  }

  async take({ range, leaf, split }: Offer): Promise<OpenNode[]> {
    const bounds = this.#builder.splitRows(range, split);
    if (this.#isLarge(range)) {
      const orders = this.#builder.ordersToPartition(range);
      await this.#executor.map(partitionTask, { ...this.#growth, bounds }, orders);
    } else {
      this.#builder.splitOrders(range, bounds);
    }
    return branchOut(leaf, split, range, bounds);
  }

  #isLarge(range: NodeRange): boolean {
    return executorFor(this.#executor, sizeOf(range) * this.#growth.data.inputs.length).size > 1;
  }

  async #searchTogether(range: NodeRange): Promise<ScoredSplit | null> {
    const features = [...this.#growth.data.inputs.keys()];
    const splits = await this.#executor.map(
      searchTask,
      { ...this.#growth, range: unplaced(range) },
      features,
    );
    const { tie } = this.#builder.splitter.node;
    return splits.reduce(
      (best, split) => (split && (!best || split.merit > best.merit + tie) ? split : best),
      null,
    );
  }
}

export function sizeOf({ start, end }: NodeRange): number {
  return end - start;
}

export function unplaced({ start, end, depth }: NodeRange): NodeRange {
  return { start, end, depth };
}
