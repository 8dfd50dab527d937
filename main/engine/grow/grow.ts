import type { Tree } from '#shared/model/tree.ts';
import { growC45 } from '../c45/grow-c45.ts';
import { crewFor, type Crew } from '../parallel/crew.ts';
import type { GrowthRules } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { weigh } from '../prepare/weights.ts';
import { arrange } from './arrangement.ts';
import { growBestFirst } from './best-first.ts';
import { Builder, placed, type Growth, type PlacedBud } from './builder.ts';
import { flatten, unflatten, type Draft } from './draft.ts';
import { subtreeTask } from './growth-tasks.ts';
import { sizeOf, Team, unplaced } from './team.ts';

const SUBTREES_PER_THREAD = 4;

export async function growTree(
  unweighed: TrainingSet,
  rows: Uint32Array,
  rules: GrowthRules,
  offered: Crew,
  onShareDone?: (fraction: number) => void,
): Promise<Tree> {
  const data = weigh(unweighed, rows, rules);
  if (rules.algorithm === 'c45')
    return flatten(growC45(data, rows, rules, onShareDone), data.classCount);
  const crew = crewFor(offered, rows.length * data.inputs.length);
  const leastDrop = rules.minGain === 0 ? 0 : rules.minGain * weightOf(data, rows);
  const growth = { data, rules, leastDrop, arrangement: await arrange(data, rows, crew) };
  const top: Draft[] = [];
  const root = placed({ start: 0, end: rows.length, depth: 0 }, top, 0);
  if (rules.maxLeaves < Infinity)
    await growBestFirst(new Team(growth, crew), root, rules.maxLeaves, onShareDone);
  else if (crew.size > 1) await growTogether(growth, root, crew, onShareDone);
  else top.push(new Builder(growth).growFrom(root));
  return flatten(top[0], data.classCount);
}

/** Threads share the columns of the few large nodes at the top, then take a subtree each. */
async function growTogether(
  growth: Growth,
  root: PlacedBud,
  crew: Crew,
  onShareDone?: (fraction: number) => void,
): Promise<void> {
  const team = new Team(growth, crew);
  const largestSubtree = sizeOf(root) / (SUBTREES_PER_THREAD * crew.size);
  const pending = [root];
  const small: PlacedBud[] = [];
  for (let bud = pending.pop(); bud; bud = pending.pop()) {
    if (sizeOf(bud) <= largestSubtree) {
      small.push(bud);
      continue;
    }
    const offer = await team.search(bud);
    for (const child of offer ? await team.take(offer) : []) pending.push(child);
  }
  const buds = small.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const subtrees = await crew.map(subtreeTask, growth, buds.map(unplaced), onShareDone);
  buds.forEach((bud, index) => (bud.siblings[bud.position] = unflatten(subtrees[index])));
}

function weightOf({ weights }: TrainingSet, rows: Uint32Array): number {
  let total = 0;
  for (const row of rows) total += weights ? weights[row] : 1;
  return total;
}
