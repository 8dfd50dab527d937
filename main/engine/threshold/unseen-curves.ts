import type { Warning } from '#shared/i18n/notices.ts';
import { isSetAside, type Evaluation } from '#shared/model/evaluation.ts';
import type { Recipe } from '#shared/model/recipe.ts';
import type { Basis } from '../explore/basis.ts';
import type { Router } from '../predict/router.ts';
import type { FoldAnswers } from '../score/fit-folds.ts';
import { withCurves } from './curves.ts';

/** From the tree's own probabilities for a hold-out, or from its folds' trees', pooled. */
export function withUnseenCurves(
  validation: Evaluation | null,
  { data, target, scheme, plan: { aim } }: Basis,
  router: Router,
  byFold: readonly FoldAnswers[],
): Evaluation | null {
  if (!validation || !aim || !target.labels) return validation;
  const parts = scheme.folds.map(({ scored: rows }, fold) => ({
    rows,
    scores: isSetAside(scheme.on) ? router.sharesOf(rows, aim.positive) : byFold[fold].shares,
  }));
  return withCurves(validation, { names: target.labels, codes: data.labels }, aim.positive, parts);
}

export function thresholdWarnings({ threshold }: Recipe): Warning[] {
  return threshold?.rule.kind === 'by-eye'
    ? [{ code: 'threshold-by-eye', params: { share: threshold.share } }]
    : [];
}
