import type { Evaluation } from '#shared/model/evaluation.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { EngineContext } from './context.ts';
import { fit, type Fitted } from './fit.ts';
import { crewFor, soloCrew, type Task } from './parallel/crew.ts';
import { Router } from './predict/router.ts';
import type { Plan } from './prepare/plan.ts';
import { prepareStudy, type Study } from './prepare/study.ts';
import type { TrainingSet } from './prepare/training-set.ts';
import { evaluate, type Truth } from './score/evaluate.ts';
import type { Fold } from './score/folds.ts';
import { imbalanceWarnings } from './score/imbalance.ts';
import { rareClassWarnings, validationScheme, type Scheme } from './score/validation.ts';
import type { Table } from './table/table.ts';

/** Fits a fold from the start, pruning included, and predicts the rows that it left out. */
export const foldTask: Task<{ data: TrainingSet; plan: Plan }, Fold, Float64Array> = {
  name: 'fold',
  start:
    ({ data, plan }) =>
    async ({ grown, scored }) => {
      const { tree } = await fit(data, grown, plan, soloCrew);
      return new Router(tree, data.inputs).predict(scored);
    },
};

export async function train(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
): Promise<Trained> {
  const started = performance.now();
  const study = await prepareStudy(table, settings, context);
  const { data, plan, target, features } = study;
  const scheme = validationScheme(study, settings.validation);
  const fitted = await fit(data, scheme.grown, plan, context.crew, (fraction) =>
    context.onProgress({ phase: 'growing', fraction }),
  );
  const predicted = new Router(fitted.tree, data.inputs).predict(scheme.grown);
  const training = evaluate(truthOf(study), scheme.grown, predicted, { kind: 'training' });
  const validation = await validate(study, scheme, fitted, context);
  return {
    model: { target, features, ...fitted },
    settings,
    training,
    validation,
    warnings: [
      ...study.warnings,
      ...rareClassWarnings(study, scheme),
      ...imbalanceWarnings((validation ?? training).metrics),
    ],
    fitSeconds: (performance.now() - started) / 1000,
  };
}

async function validate(
  study: Study,
  { on, folds }: Scheme,
  { tree }: Fitted,
  { crew, onProgress }: EngineContext,
): Promise<Evaluation | null> {
  const { data, plan, rows } = study;
  if (folds.length === 0) return null;
  if (on.kind === 'holdout') {
    const { scored } = folds[0];
    return evaluate(truthOf(study), scored, new Router(tree, data.inputs).predict(scored), on);
  }
  onProgress({ phase: 'scoring', fraction: 0 });
  const byFold = await crewFor(crew, rows.length * data.inputs.length * folds.length).map(
    foldTask,
    { data, plan },
    folds,
    (fraction) => onProgress({ phase: 'scoring', fraction }),
  );
  const byRow = new Float64Array(data.rowCount);
  folds.forEach(({ scored }, fold) => scored.forEach((row, at) => (byRow[row] = byFold[fold][at])));
  const predicted = new Float64Array(rows.length).map((_, at) => byRow[rows[at]]);
  return evaluate(truthOf(study), rows, predicted, on);
}

function truthOf({ data, target }: Study): Truth {
  return target.labels ? { names: target.labels, codes: data.labels } : { amounts: data.targets };
}
