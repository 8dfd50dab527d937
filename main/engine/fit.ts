import type { Recipe } from '#shared/model/settings.ts';
import type { Tree } from '#shared/model/tree.ts';
import { withThreshold } from '#shared/tree/threshold.ts';
import { pruneC45 } from './c45/prune-c45.ts';
import { growTree } from './grow/grow.ts';
import type { Crew } from './parallel/crew.ts';
import { Router } from './predict/router.ts';
import type { Plan } from './prepare/plan.ts';
import type { TrainingSet } from './prepare/training-set.ts';
import { collapseAlphas, pruneAt } from './prune/alphas.ts';
import { chooseStep, scorePath } from './prune/cross-validate.ts';
import { pruningPath } from './prune/path.ts';
import { dealFolds } from './score/folds.ts';
import { bestThreshold } from './threshold/choose.ts';
import { operatingPoints, type ScoredPart } from './threshold/ranking.ts';

export interface Fitted {
  tree: Tree;
  recipe: Recipe;
}

const GROWING_SHARE = 0.4;
const THRESHOLD_FOLDS = 5;

/** Grows and prunes one tree, and sets its threshold. Every choice is made from `rows` alone. */
export async function fit(
  data: TrainingSet,
  rows: Uint32Array,
  plan: Plan,
  crew: Crew,
  onShareDone: (fraction: number) => void = () => {},
): Promise<Fitted> {
  const fitted = await growAndPrune(data, rows, plan, crew, onShareDone);
  if (!plan.aim?.rule) return fitted;
  const { positive, rule } = plan.aim;
  if ('share' in rule) return withThreshold(fitted, { positive, share: rule.share, rule });

  const samePruning = { ...plan, prune: fitted.recipe.alpha ?? plan.prune };
  const parts: ScoredPart[] = [];
  for (const { grown, scored } of dealFolds(data, rows, THRESHOLD_FOLDS, plan.seed)) {
    if (grown.length === 0) continue;
    const { tree } = await growAndPrune(data, grown, samePruning, crew, () => {});
    const scores = new Router(tree, data.inputs, plan).sharesOf(scored, positive);
    parts.push({ rows: scored, scores });
  }
  const share = bestThreshold(operatingPoints(parts, data.labels, positive), rule);
  return withThreshold(fitted, { positive, share, rule });
}

async function growAndPrune(
  data: TrainingSet,
  rows: Uint32Array,
  plan: Plan,
  crew: Crew,
  onShareDone: (fraction: number) => void,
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

function recipeOf(
  { prune, aim: _aim, maxDepth, maxLeaves, ...plan }: Plan,
  alpha: number | null,
): Recipe {
  return {
    ...plan,
    maxDepth: Number.isFinite(maxDepth) ? maxDepth : null,
    maxLeaves: Number.isFinite(maxLeaves) ? maxLeaves : null,
    pruning: typeof prune === 'number' ? 'alpha' : prune,
    alpha,
  };
}
