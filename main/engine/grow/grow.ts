import type { Tree } from '#shared/model/tree.ts';
import { crewFor, type Crew } from '../parallel/crew.ts';
import type { GrowthRules } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { weigh } from '../prepare/weights.ts';
import type { Split } from '../split/split.ts';
import { arrange } from './arrangement.ts';
import { branchOut, Builder, placed, type Bud, type Growth, type PlacedBud } from './builder.ts';
import { flatten, unflatten, type Draft } from './draft.ts';
import { partitionTask, searchTask, subtreeTask } from './growth-tasks.ts';

const SUBTREES_PER_THREAD = 4;

/** Threads share the columns of the few large nodes at the top, then take a subtree each. */
export async function growTree(
  unweighed: TrainingSet,
  rows: Uint32Array,
  rules: GrowthRules,
  offered: Crew,
  onShareDone?: (fraction: number) => void,
): Promise<Tree> {
  const data = weigh(unweighed, rows, rules);
  const crew = crewFor(offered, rows.length * data.inputs.length);
  const growth = { data, rules, arrangement: await arrange(data, rows, crew) };
  const builder = new Builder(growth);
  const root = { start: 0, end: rows.length, depth: 0 };
  if (crew.size === 1) return flatten(builder.growFrom(root), data.classCount);

  const top: Draft[] = [];
  const largestSubtree = rows.length / (SUBTREES_PER_THREAD * crew.size);
  const pending = [placed(root, top, 0)];
  const small: PlacedBud[] = [];
  for (let bud = pending.pop(); bud; bud = pending.pop()) {
    if (sizeOf(bud) <= largestSubtree) small.push(bud);
    else for (const child of await splitTogether(bud, builder, growth, crew)) pending.push(child);
  }

  const buds = small.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const subtrees = await crew.map(subtreeTask, growth, buds.map(unplaced), onShareDone);
  buds.forEach((bud, index) => (bud.siblings[bud.position] = unflatten(subtrees[index])));
  return flatten(top[0], data.classCount);
}

async function splitTogether(
  bud: PlacedBud,
  builder: Builder,
  growth: Growth,
  crew: Crew,
): Promise<PlacedBud[]> {
  const leaf = builder.open(bud);
  const features = leaf.stop === 'no-split' ? growth.data.inputs.map((_, index) => index) : [];
  const found = await crew.map(searchTask, { ...growth, bud: unplaced(bud) }, features);
  const split = bestOf(found, builder.splitter.node.tie);
  if (!builder.accepts(leaf, split)) return [];
  const bounds = builder.splitRows(bud, split);
  await crew.map(partitionTask, { ...growth, bounds }, builder.ordersToPartition(bud));
  return branchOut(leaf, split, bud, bounds);
}

function bestOf(splits: readonly (Split | null)[], tie: number): Split | null {
  return splits.reduce(
    (best, split) => (split && (!best || split.merit > best.merit + tie) ? split : best),
    null,
  );
}

function sizeOf({ start, end }: Bud): number {
  return end - start;
}

function unplaced({ start, end, depth }: Bud): Bud {
  return { start, end, depth };
}
