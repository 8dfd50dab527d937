import type { Evaluation } from '#shared/model/evaluation.ts';
import type { Model } from '#shared/model/tree.ts';
import type { Workers } from '../data/context.ts';
import { learnerOf } from '../learners/index.ts';
import { Router } from '../model/router.ts';
import { withUnseenCurves } from '../validation/assess.ts';
import type { Experiment } from '../validation/experiment.ts';
import { type Answers, foldTask, overFolds, poolFolds } from '../validation/fit-folds.ts';

/** The answers behind a score on unseen rows. Without a model, a hold-out's tree is grown anew. */
export async function unseenAnswers(
  { experiment, model }: { experiment: Experiment; model?: Model },
  workers: Workers,
): Promise<Answers> {
  const { data, options, rows, scheme } = experiment;
  const learner = learnerOf(options);
  if (scheme.on.kind !== 'folds') {
    const { tree } = model ?? (await learner.fit(experiment, scheme.grown, workers));
    const scored = scheme.folds[0]?.scored ?? new Uint32Array();
    return { rows: scored, predicted: new Router(tree, data.inputs).predict(scored) };
  }
  const byFold = (await overFolds(foldTask(learner), experiment, workers)).map(
    ({ answers }) => answers,
  );
  return { rows, predicted: poolFolds(experiment, byFold) };
}

/** A stored score with the curves of the tree's probabilities as they are now. */
export async function redrawCurves(
  {
    experiment,
    model,
    validation,
  }: { experiment: Experiment; model: Model; validation: Evaluation },
  workers: Workers,
): Promise<Evaluation | null> {
  const router = new Router(model.tree, experiment.data.inputs);
  return withUnseenCurves(
    validation,
    experiment,
    router,
    await overFolds(foldTask(learnerOf(model.recipe)), experiment, workers),
  );
}
