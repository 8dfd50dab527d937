import type { Progress } from '#shared/model/progress.ts';
import { choicesOf, type Recipe } from '#shared/model/settings.ts';
import type { Tree } from '#shared/model/tree.ts';
import { withThreshold } from '#shared/tree/threshold.ts';
import { pruneC45 } from './c45/prune-c45.ts';
import { growTree } from './grow/grow.ts';
import type { Crew } from './parallel/crew.ts';
import { Router } from './predict/router.ts';
import { recipeOf, type Plan } from './prepare/plan.ts';
import type { Planned } from './prepare/study.ts';
import type { TrainingSet } from './prepare/training-set.ts';
import { pruneAt } from './prune/alphas.ts';
import { mergeLeaves } from './prune/merge-leaves.ts';
import { tune } from './prune/tune.ts';
import { dealFolds } from './score/folds.ts';
import { searchTrees } from './search/search.ts';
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
  const { search } = plan;
  const onProgress = ({ fraction }: Progress): void => onShareDone(fraction);
  const [fitted] = search
    ? await searchTrees(data, [rows], { ...plan, search }, { crew, onProgress })
    : [await growAndPrune(data, rows, plan, crew, onShareDone)];
  return setThreshold({ data, plan }, rows, fitted, crew);
}

export async function setThreshold(
  { data, plan }: Planned,
  rows: Uint32Array,
  { tree, recipe }: Fitted,
  crew: Crew,
): Promise<Fitted> {
  const fitted = { tree, recipe };
  if (!plan.aim?.rule) return fitted;
  const { positive, rule } = plan.aim;
  if ('share' in rule) return withThreshold(fitted, { positive, share: rule.share, rule });

  const scoredBy = (scorer: Tree, scored: Uint32Array): ScoredPart => ({
    rows: scored,
    scores: new Router(scorer, data.inputs, plan).sharesOf(scored, positive),
  });
  // A searched tree is small, and too slow to find again for every fold.
  const parts = recipe.search ? [scoredBy(tree, rows)] : [];
  const samePruning = { ...plan, ...choicesOf(recipe), prune: recipe.alpha ?? plan.prune };
  const folds = recipe.search ? [] : dealFolds(data, rows, THRESHOLD_FOLDS, plan.seed);
  for (const { grown, scored } of folds.filter((fold) => fold.grown.length > 0)) {
    const ofFold = await growAndPrune(data, grown, samePruning, crew, () => {});
    parts.push(scoredBy(ofFold.tree, scored));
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
