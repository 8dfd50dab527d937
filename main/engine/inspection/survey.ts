import type { NodeSplits } from '#shared/model/splits.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { childrenOf, isLeaf, splitAt } from '#shared/tree/nodes.ts';
import type { Executor } from '../data/executor.ts';
import { sharedArray } from '../data/rows.ts';
import { rowBitsOf } from '../data/training-set.ts';
import { arrange } from '../growth/arrangement.ts';
import { Partitioner } from '../growth/partitioner.ts';
import type { Experiment } from '../validation/experiment.ts';
import { rankArranged } from './rivals.ts';

/** A smaller node is searched in the time that a click may take. */
const FEWEST_CELLS = 400_000;
const SMALLEST_SHARE = 1 / 40;
/** Nodes are numbered breadth first, so these are the top of the tree. */
const MOST_NODES = 127;

export function isSurveyed({ tree, features }: Model, node: number): boolean {
  const rows = tree.rows[node];
  const isLarge =
    rows * features.length >= FEWEST_CELLS && rows >= SMALLEST_SHARE * tree.rows[ROOT];
  return isLarge && node < MOST_NODES && !tree.sharesMissing;
}

/**
 * The rival splits of every large node of a tree as it grew. One descent shares the work of keeping
 * the rows in order, which is most of the cost of searching a single node.
 */
export async function surveyTree(
  experiment: Experiment,
  model: Model,
  executor: Executor,
): Promise<Map<number, NodeSplits>> {
  const { data, scheme } = experiment;
  const { tree } = model;
  const rowMask = (1 << rowBitsOf(data.rowCount)) - 1;
  const partitioner = new Partitioner(data);
  const survey = new Map<number, NodeSplits>();
  const pending = [{ node: ROOT, arrangement: await arrange(data, scheme.grown, executor) }];
  for (const { node, arrangement } of pending) {
    const entries = arrangement.rows;
    const rows = sharedArray(Uint32Array, entries.length);
    for (let at = 0; at < rows.length; at++) rows[at] = entries[at] & rowMask;
    survey.set(
      node,
      await rankArranged(experiment, rows, arrangement, executor, { bestOnly: true }),
    );
    const children = childrenOf(tree, node);
    if (isLeaf(tree, node) || !children.some((child) => isSurveyed(model, child))) continue;

    const bounds = partitioner.assign(splitAt(tree, node), arrangement, 0, rows.length);
    for (const order of [entries, ...arrangement.orders]) {
      if (order.length > 0) partitioner.partition(order, bounds);
    }
    children.forEach((child, branch) => {
      const part = (order: Int32Array): Int32Array =>
        order.subarray(bounds[branch], bounds[branch + 1]);
      const within = { rows: part(entries), orders: arrangement.orders.map(part) };
      if (isSurveyed(model, child)) pending.push({ node: child, arrangement: within });
    });
  }
  return survey;
}
