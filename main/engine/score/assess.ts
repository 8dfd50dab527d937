import { isSetAside, type Evaluation } from '#shared/model/evaluation.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Model } from '#shared/model/tree.ts';
import type { Basis } from '../explore/basis.ts';
import { withClassRows } from '../explore/class-rows.ts';
import { withLevelRows } from '../explore/level-rows.ts';
import type { Fitted } from '../fit.ts';
import { Router } from '../predict/router.ts';
import { thresholdWarnings, withUnseenCurves } from '../threshold/unseen-curves.ts';
import { evaluate, evaluateLeaves, scoreOf, type Truth } from './evaluate.ts';
import { type FoldAnswers, type Workers, foldTask, overFolds } from './fit-folds.ts';
import { imbalanceWarnings } from './imbalance.ts';
import { leakageWarnings } from './leakage.ts';
import { poolFolds } from './pool-folds.ts';
import { repeatedRowWarnings } from './repeated-rows.ts';
import { gapWarnings, scoreWarnings } from './score-warnings.ts';
import { rareClassWarnings } from './validation.ts';

/** Scores a tree. Under cross-validation, `byFold` holds each fold's answers for its unseen rows. */
export function assess(
  basis: Basis,
  fitted: Fitted,
  byFold: readonly FoldAnswers[],
): Omit<Trained, 'settings' | 'fitSeconds'> {
  const { data, target, features, scheme } = basis;
  const router = new Router(fitted.tree, data.inputs, fitted.recipe);
  const leavesHoldCounts = !isWeighted(fitted.recipe) && fitted.recipe.algorithm !== 'c45';
  const training =
    target.labels && leavesHoldCounts && !data.groups
      ? evaluateLeaves(fitted.tree, target.labels)
      : evaluate(truthOf(basis), scheme.grown, router.predict(scheme.grown), { kind: 'training' });
  const answers = byFold.map((fold) => fold.answers);
  const validation = withUnseenCurves(validate(basis, router, answers), basis, router, byFold);
  const rare = rareClassWarnings(basis, scheme);
  return {
    model: {
      target,
      features,
      ...fitted,
      tree: withLevelRows(withClassRows(fitted, data, scheme.grown), data, scheme.grown),
    },
    training,
    validation,
    warnings: [
      ...basis.warnings,
      ...thresholdWarnings(fitted.recipe),
      ...leakageWarnings(basis, fitted.tree),
      ...repeatedRowWarnings(basis),
      ...rare,
      ...(validation
        ? [
            ...gapWarnings(training.metrics, validation.metrics),
            ...scoreWarnings(validation.metrics, rare),
          ]
        : imbalanceWarnings(training.metrics)),
    ],
  };
}

function validate(
  basis: Basis,
  router: Router,
  byFold: readonly Float64Array[],
): Evaluation | null {
  const { on, folds } = basis.scheme;
  if (folds.length === 0) return null;
  if (isSetAside(on)) {
    const { scored } = folds[0];
    return evaluate(truthOf(basis), scored, router.predict(scored), on);
  }
  return {
    ...evaluate(truthOf(basis), basis.rows, poolFolds(basis, byFold), on),
    folds: folds.map(({ scored }, fold) => ({
      rows: scored.length,
      score: scoreOf(truthOf(basis), scored, byFold[fold]),
    })),
  };
}

export function truthOf({ data, target }: Basis): Truth {
  const { labels: codes, targets: amounts, groups } = data;
  return target.labels ? { names: target.labels, codes, groups } : { amounts, groups };
}

/** A stored score with the curves of the tree's probabilities as they are now. */
export async function redrawCurves(
  { basis, model, validation }: { basis: Basis; model: Model; validation: Evaluation },
  workers: Workers,
): Promise<Evaluation | null> {
  const router = new Router(model.tree, basis.data.inputs, model.recipe);
  return withUnseenCurves(validation, basis, router, await overFolds(foldTask, basis, workers));
}
