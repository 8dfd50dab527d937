import { choicesOf } from '#shared/model/recipe.ts';
import type { Tree } from '#shared/model/tree.ts';
import { withThreshold } from '#shared/tree/threshold.ts';
import type { Fitted } from '../fit.ts';
import type { Crew } from '../parallel/crew.ts';
import { Router } from '../predict/router.ts';
import type { Planned } from '../prepare/study.ts';
import { growAndPrune } from '../prune/grow-and-prune.ts';
import { dealFolds } from '../score/folds.ts';
import { bestThreshold } from './choose.ts';
import { operatingPoints, type ScoredPart } from './ranking.ts';

const THRESHOLD_FOLDS = 5;

/** Gives a tree the threshold that its plan asks for, chosen on folds of `rows` alone. */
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
