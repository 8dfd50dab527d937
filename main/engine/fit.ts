import { choicesOf, type Recipe } from '#shared/model/settings.ts';
import type { Tree } from '#shared/model/tree.ts';
import { withThreshold } from '#shared/tree/threshold.ts';
import { pruneC45 } from './c45/prune-c45.ts';
import { growTree } from './grow/grow.ts';
import type { Crew } from './parallel/crew.ts';
import { Router } from './predict/router.ts';
import { recipeOf, type Plan } from './prepare/plan.ts';
import type { TrainingSet } from './prepare/training-set.ts';
import { pruneAt } from './prune/alphas.ts';
import { mergeLeaves } from './prune/merge-leaves.ts';
import { tune } from './prune/tune.ts';
import { dealFolds } from './score/folds.ts';
import { bestThreshold } from './threshold/choose.ts';
import { operatingPoints, type ScoredPart } from './threshold/ranking.ts';

export interface Fitted {
  tree: Tree;
  recipe: Recipe;
}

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

  const samePruning = {
    ...plan,
    ...choicesOf(fitted.recipe),
    prune: fitted.recipe.alpha ?? plan.prune,
  };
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
  const { prune, mergesLeaves } = plan;
  const merged = (tree: Tree): Tree => (mergesLeaves ? mergeLeaves(tree) : tree);
  if (prune === 'cross-validated') {
    const { tree, recipe } = await tune(data, rows, plan, crew, onShareDone);
    return { tree: merged(tree), recipe };
  }
  const full = await growTree(data, rows, plan, crew, onShareDone);
  if (typeof prune === 'number')
    return { tree: merged(pruneAt(full, prune)), recipe: recipeOf(plan, prune) };
  const tree = prune === 'pessimistic' ? pruneC45(full, data, rows, plan) : full;
  return { tree, recipe: recipeOf(plan, null) };
}
