import TinyQueue from 'tinyqueue';
import type { Tree } from '#shared/model/tree.ts';
import { branchCount } from '#shared/tree/nodes.ts';
import { executorFor, type Executor, type OnShareDone } from '../data/executor.ts';
import type { TrainingSet } from '../data/training-set.ts';
import { weigh } from '../data/weights.ts';
import { flatten, unflatten, type TreeNode, kindFor } from '../model/node.ts';
import { arrange } from './arrangement.ts';
import { Builder, placed, type Growth, type OpenNode } from './builder.ts';
import { subtreeTask, sizeOf, ParallelBuilder, unplaced, type Offer } from './parallel-builder.ts';
import type { GrowthRules } from './rules.ts';

const SUBTREES_PER_THREAD = 4;

export async function growTree(
  unweighed: TrainingSet,
  rows: Uint32Array,
  rules: GrowthRules,
  offered: Executor,
  onShareDone?: OnShareDone,
): Promise<Tree> {
  const data = weigh(unweighed, rows, rules);

  const executor = executorFor(offered, rows.length * data.inputs.length);
  const leastDrop = rules.minGain === 0 ? 0 : rules.minGain * weightOf(data, rows);
  const growth = { data, rules, leastDrop, arrangement: await arrange(data, rows, executor) };
  const top: TreeNode[] = [];
  const root = placed({ start: 0, end: rows.length, depth: 0 }, top, 0);
  if (rules.maxLeaves < Infinity)
    await growBestFirst(new ParallelBuilder(growth, executor), root, rules.maxLeaves, onShareDone);
  else if (executor.size > 1) await growTogether(growth, root, executor, onShareDone);
  else top.push(new Builder(growth).growFrom(root));
  return flatten(top[0], kindFor(data));
}

/** Threads share the columns of the few large nodes at the top, then take a subtree each. */
async function growTogether(
  growth: Growth,
  root: OpenNode,
  executor: Executor,
  onShareDone?: (fraction: number) => void,
): Promise<void> {
  const builder = new ParallelBuilder(growth, executor);
  const largestSubtree = sizeOf(root) / (SUBTREES_PER_THREAD * executor.size);
  const pending = [root];
  const small: OpenNode[] = [];
  for (let range = pending.pop(); range; range = pending.pop()) {
    if (sizeOf(range) <= largestSubtree) {
      small.push(range);
      continue;
    }
    const offer = await builder.search(range);
    for (const child of offer ? await builder.take(offer) : []) pending.push(child);
  }
  const ranges = small.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const subtrees = await executor.map(subtreeTask, growth, ranges.map(unplaced), onShareDone);
  ranges.forEach((range, index) => (range.siblings[range.position] = unflatten(subtrees[index])));
}

function weightOf({ weights }: TrainingSet, rows: Uint32Array): number {
  let total = 0;
  for (const row of rows) total += weights ? weights[row] : 1;
  return total;
}

const SAME_DROP = 1e-10;

/** The greater drop first; of equal ones, the node further to the left. */
function compareOffers(a: Offer, b: Offer): number {
  const lead = b.split.drop - a.split.drop;
  return Math.abs(lead) > SAME_DROP * Math.abs(a.split.drop) ? lead : a.range.start - b.range.start;
}

/** Splits the leaf that gains most, until there are as many leaves as allowed. */
export async function growBestFirst(
  builder: ParallelBuilder,
  root: OpenNode,
  maxLeaves: number,
  onShareDone?: (fraction: number) => void,
): Promise<void> {
  const offers = new TinyQueue<Offer>([], compareOffers);
  const consider = async (ranges: OpenNode[]): Promise<void> => {
    for (const range of ranges) {
      const offer = await builder.search(range);
      if (offer) offers.push(offer);
    }
  };
  await consider([root]);
  let leaves = 1;
  for (let offer = offers.pop(); offer; offer = offers.pop()) {
    const added = branchCount(offer.split) - 1;
    if (leaves + added > maxLeaves) {
      offer.leaf.stop = 'max-leaves';
      continue;
    }
    leaves += added;
    await consider(await builder.take(offer));
    onShareDone?.(Math.log(leaves) / Math.log(maxLeaves));
  }
}
