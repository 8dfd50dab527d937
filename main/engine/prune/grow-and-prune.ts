import { pruneC45 } from '../c45/prune-c45.ts';
import type { Fitted } from '../fit.ts';
import { growTree } from '../grow/grow.ts';
import type { Crew } from '../parallel/crew.ts';
import { recipeOf, type Plan } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { countedPlainly } from '../threshold/unweigh.ts';
import { pruneAt } from './alphas.ts';
import { mergeLeaves } from './merge-leaves.ts';
import { tune } from './tune.ts';

export async function growAndPrune(
  data: TrainingSet,
  rows: Uint32Array,
  plan: Plan,
  crew: Crew,
  onShareDone: (fraction: number) => void,
): Promise<Fitted> {
  const { tree, recipe } = await pruned(data, rows, plan, crew, onShareDone);
  const merged = plan.mergesLeaves ? mergeLeaves(tree) : tree;
  return countedPlainly({ tree: merged, recipe }, { data, plan }, rows);
}

async function pruned(
  ...[data, rows, plan, crew, onShareDone]: Parameters<typeof growAndPrune>
): Promise<Fitted> {
  const { prune } = plan;
  if (prune === 'cross-validated') return tune(data, rows, plan, crew, onShareDone);
  const full = await growTree(data, rows, plan, crew, onShareDone);
  if (typeof prune === 'number')
    return { tree: pruneAt(full, prune), recipe: recipeOf(plan, prune) };
  const tree = prune === 'pessimistic' ? pruneC45(full, data, rows, plan) : full;
  return { tree, recipe: recipeOf(plan, null) };
}
