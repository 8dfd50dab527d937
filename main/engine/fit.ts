import type { Recipe } from '#shared/model/settings.ts';
import type { Tree } from '#shared/model/tree.ts';
import { pruneC45 } from './c45/prune-c45.ts';
import { growTree } from './grow/grow.ts';
import type { Crew } from './parallel/crew.ts';
import type { Plan } from './prepare/plan.ts';
import type { TrainingSet } from './prepare/training-set.ts';
import { collapseAlphas, pruneAt } from './prune/alphas.ts';
import { chooseStep, scorePath } from './prune/cross-validate.ts';
import { pruningPath } from './prune/path.ts';

export interface Fitted {
  tree: Tree;
  recipe: Recipe;
}

const GROWING_SHARE = 0.4;

/** Grows and prunes one tree. Every choice is made from `rows` alone. */
export async function fit(
  data: TrainingSet,
  rows: Uint32Array,
  plan: Plan,
  crew: Crew,
  onShareDone: (fraction: number) => void = () => {},
): Promise<Fitted> {
  const { prune } = plan;
  const share = prune === 'cross-validated' ? GROWING_SHARE : 1;
  const full = await growTree(data, rows, plan, crew, (done) => onShareDone(done * share));
  if (prune === 'none') return { tree: full, recipe: recipeOf(plan, null) };
  if (prune === 'pessimistic')
    return { tree: pruneC45(full, data, rows, plan), recipe: recipeOf(plan, null) };
  if (typeof prune === 'number')
    return { tree: pruneAt(full, prune), recipe: recipeOf(plan, prune) };

  const alphas = collapseAlphas(full);
  const path = pruningPath(full, alphas);
  const report = (done: number): void => onShareDone(share + done * (1 - share));
  const { alpha } =
    path.length === 1
      ? path[0]
      : chooseStep(await scorePath({ data, plan, path }, rows, crew, report));
  return { tree: pruneAt(full, alpha, alphas), recipe: recipeOf(plan, alpha) };
}

function recipeOf({ prune, maxDepth, maxLeaves, ...plan }: Plan, alpha: number | null): Recipe {
  return {
    ...plan,
    maxDepth: Number.isFinite(maxDepth) ? maxDepth : null,
    maxLeaves: Number.isFinite(maxLeaves) ? maxLeaves : null,
    pruning: typeof prune === 'number' ? 'alpha' : prune,
    alpha,
  };
}
