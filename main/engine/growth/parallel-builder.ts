import type { Tree } from '#shared/model/tree.ts';
import { type Task, executorFor, type Executor } from '../data/executor.ts';
import { flatten, type TreeNode, kindFor } from '../model/node.ts';
import { Builder, type Growth, rangesOf, branchOut, type OpenNode } from './builder.ts';
import type { NodeRange } from './arrangement.ts';
import { Partitioner } from './partitioner.ts';
import { bestOf, type Found, type ScoredSplit } from './splitting/split.ts';
import type { SplitMethod } from './splitting/splitter.ts';

/** Searches one column of one node. Null also where this thread already holds a better split. */
export const columnTask = (
  method: SplitMethod,
): Task<Growth & { range: NodeRange }, number, ScoredSplit | null> => ({
  name: `${method.name}-column`,
  start({ data, treeRows, rules, arrangement, range }) {
    const splitter = method.prepare(data, treeRows, rules)(data, arrangement);
    splitter.node.load(range.start, range.end);
    let best: ScoredSplit | null = null;
    return (feature) => {
      const split = splitter.bestOn(feature, best);
      best = split ?? best;
      return split;
    };
  },
});

/** Partitions one column's order, once the node's list of rows has been. */
export const partitionTask: Task<Growth & { bounds: number[] }, Int32Array, void> = {
  name: 'partition',
  start({ data, arrangement, bounds }) {
    const partitioner = new Partitioner(data);
    partitioner.follow(arrangement.rows, bounds);
    return (order) => partitioner.partition(order, bounds);
  },
};

export const subtreeTask = (method: SplitMethod): Task<Growth, NodeRange, Tree> => ({
  name: `${method.name}-subtree`,
  start(growth) {
    const builder = new Builder(growth, method.prepare(growth.data, growth.treeRows, growth.rules));
    return (range) => flatten(builder.growFrom(range), kindFor(growth.data));
  },
});

/** A leaf, and the split that it is ready to make. */
export interface PendingSplit {
  range: OpenNode;
  leaf: TreeNode;
  split: ScoredSplit;
}

/** The steps of growth, one node at a time, with a large node's columns shared among threads. */
export class ParallelBuilder {
  readonly #growth: Growth;
  readonly #builder: Builder;
  readonly #method: SplitMethod;
  readonly #executor: Executor;

  constructor(growth: Growth, builder: Builder, method: SplitMethod, executor: Executor) {
    this.#growth = growth;
    this.#builder = builder;
    this.#method = method;
    this.#executor = executor;
  }

  /** Makes the range a leaf, and finds its best split if it may have one. */
  async search(range: OpenNode): Promise<PendingSplit | null> {
    const builder = this.#builder;
    builder.enter(range);
    const leaf = builder.open(range);
    if (leaf.stop !== 'no-split') return null;
    const split = this.#isLarge(range)
      ? await this.#searchTogether(range)
      : builder.splitter.best();
    return builder.accepts(leaf, split) ? { range, leaf, split } : null;
  }

  async split({ range, leaf, split }: PendingSplit): Promise<OpenNode[]> {
    const builder = this.#builder;
    builder.enter(range);
    if (!this.#isLarge(range)) return branchOut(leaf, split, builder.divide(range, split));
    const bounds = builder.partitionRows(range, split);
    await this.#executor.map(
      partitionTask,
      { ...this.#growth, bounds },
      builder.ordersToPartition(range),
    );
    return branchOut(leaf, split, rangesOf(range, bounds));
  }

  #isLarge(range: NodeRange): boolean {
    return executorFor(this.#executor, sizeOf(range) * this.#growth.data.inputs.length).size > 1;
  }

  async #searchTogether(range: NodeRange): Promise<Found> {
    const { splitter } = this.#builder;
    const splits = await this.#executor.map(
      columnTask(this.#method),
      { ...this.#growth, range: unplaced(range) },
      [...this.#growth.data.inputs.keys()],
    );
    return bestOf(splitter.compare(splits.filter((split) => split !== null)), splitter.node.tie);
  }
}

export function sizeOf({ start, end }: NodeRange): number {
  return end - start;
}

export function unplaced({ start, end, depth }: NodeRange): NodeRange {
  return { start, end, depth };
}
