import type { Model } from '#shared/model/tree.ts';
import type { Basis } from '../explore/basis.ts';
import { fit } from '../fit.ts';
import { Router } from '../predict/router.ts';
import { foldTask, overFolds, type Workers } from './fit-folds.ts';
import { poolFolds } from './pool-folds.ts';

/** What was predicted for each of some rows. */
export interface Answers {
  rows: Uint32Array;
  predicted: Float64Array;
}

/** The answers behind a score on unseen rows. Without a model, a hold-out's tree is grown anew. */
export async function unseenAnswers(
  { basis, model }: { basis: Basis; model?: Model },
  workers: Workers,
): Promise<Answers> {
  const { data, plan, rows, scheme } = basis;
  if (scheme.on.kind !== 'folds') {
    const { tree, recipe } = model ?? (await fit(data, scheme.grown, plan, workers.crew));
    const scored = scheme.folds[0]?.scored ?? new Uint32Array();
    return { rows: scored, predicted: new Router(tree, data.inputs, recipe).predict(scored) };
  }
  const byFold = (await overFolds(foldTask, basis, workers)).map(({ answers }) => answers);
  return { rows, predicted: poolFolds(basis, byFold) };
}
