import type { Tree } from '#shared/model/tree.ts';
import type { Task } from '../parallel/crew.ts';
import type { Split } from '../split/split.ts';
import { Splitter } from '../split/splitter.ts';
import { Builder, type Bud, type Growth } from './builder.ts';
import { flatten } from './draft.ts';
import { Partitioner } from './partitioner.ts';

/** Searches one column of one node. Null also where this thread already holds a better split. */
export const searchTask: Task<Growth & { bud: Bud }, number, Split | null> = {
  name: 'search',
  start({ data, rules, arrangement, bud }) {
    const splitter = new Splitter(data, rules, arrangement);
    splitter.node.load(bud.start, bud.end);
    let best: Split | null = null;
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

export const subtreeTask: Task<Growth, Bud, Tree> = {
  name: 'subtree',
  start(growth) {
    const builder = new Builder(growth);
    return (bud) => flatten(builder.growFrom(bud), growth.data.classCount);
  },
};
