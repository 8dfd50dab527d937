import type { DecisionRule } from '#shared/model/decision.ts';
import { isSetAside, type Evaluation } from '#shared/model/evaluation.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import type { Fitted } from '#shared/model/tree.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { withCurves } from '../metrics/curves.ts';
import { evaluate, evaluateLeaves, scoreOf, type Truth } from '../metrics/evaluate.ts';
import { imbalanceWarnings, gapWarnings, scoreWarnings } from '../metrics/warnings.ts';
import { withLevelRows, withClassCounts } from '../model/counts.ts';
import { Router } from '../model/router.ts';
import type { Experiment } from './experiment.ts';
import { type FoldAnswers, poolFolds, answerFold } from './fit-folds.ts';
import { leakageWarnings } from './leakage.ts';
import { repeatedRowWarnings } from './repeated-rows.ts';
import { rareClassWarnings } from './scheme.ts';

/** Scores a tree. Under cross-validation, `byFold` holds each fold's answers for its unseen rows. */
export function assess(
  experiment: Experiment,
  fitted: Fitted,
  byFold: readonly FoldAnswers[],
): Omit<Trained, 'settings' | 'fitSeconds'> {
  const { data, target, features, scheme } = experiment;
  const router = new Router(fitted.tree, data.inputs);
  const leavesHoldCounts = !fitted.tree.isWeighted && !fitted.tree.sharesMissing;
  const training =
    target.labels && leavesHoldCounts && !data.groups
      ? evaluateLeaves(fitted.tree, target.labels)
      : evaluate(truthOf(experiment), scheme.grown, router.predict(scheme.grown), {
          kind: 'training',
        });
  const answers = byFold.map((fold) => fold.answers);
  const validation = withUnseenCurves(
    validate(experiment, router, answers),
    experiment,
    router,
    byFold,
  );
  const rare = rareClassWarnings(experiment, scheme);
  return {
    model: {
      target,
      features,
      recipe: fitted.recipe,
      tree: withLevelRows(withClassCounts(fitted.tree, data, scheme.grown), data, scheme.grown),
    },
    training,
    validation,
    warnings: [
      ...experiment.warnings,
      ...thresholdWarnings(fitted.tree.decision),
      ...leakageWarnings(experiment),
      ...repeatedRowWarnings(experiment),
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
  experiment: Experiment,
  router: Router,
  byFold: readonly Float64Array[],
): Evaluation | null {
  const { on, folds } = experiment.scheme;
  if (folds.length === 0) return null;
  if (isSetAside(on)) {
    const { scored } = folds[0];
    return evaluate(truthOf(experiment), scored, router.predict(scored), on);
  }
  return {
    ...evaluate(truthOf(experiment), experiment.rows, poolFolds(experiment, byFold), on),
    folds: folds.map(({ scored }, fold) => ({
      rows: scored.length,
      score: scoreOf(truthOf(experiment), scored, byFold[fold]),
    })),
  };
}

export function truthOf({ data, target }: Experiment): Truth {
  const { labels: codes, targets: amounts, groups } = data;
  return target.labels ? { names: target.labels, codes, groups } : { amounts, groups };
}

/** From the tree's own probabilities for a hold-out, or from its folds' trees', pooled. */
export function withUnseenCurves(
  validation: Evaluation | null,
  { data, target, scheme, options: { aim } }: Experiment,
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

export function thresholdWarnings({ threshold }: DecisionRule): Warning[] {
  return threshold?.rule.kind === 'by-eye'
    ? [{ code: 'threshold-by-eye', params: { share: threshold.share } }]
    : [];
}

/** Scores the trees of `rowSetsOf`. */
export function assessTogether(
  experiment: Experiment,
  [own, ...ofFolds]: readonly Fitted[],
): ReturnType<typeof assess> {
  const { folds } = experiment.scheme;
  return assess(
    experiment,
    own,
    ofFolds.map((fitted, fold) => answerFold(experiment, fitted, folds[fold].scored)),
  );
}
