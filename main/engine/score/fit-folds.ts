import type { Tree } from '#shared/model/tree.ts';
import type { EngineContext } from '../context.ts';
import type { Basis } from '../explore/basis.ts';
import { fit, type Fitted } from '../fit.ts';
import { crewFor, soloCrew, type Task } from '../parallel/crew.ts';
import { Router } from '../predict/router.ts';
import type { Fold } from './folds.ts';

export type Workers = Pick<EngineContext, 'crew' | 'onProgress'>;
type FoldTask<Result> = Task<Pick<Basis, 'data' | 'plan'>, Fold, Result>;

/** Fits a fold from the start, pruning included. */
export const foldTreeTask: FoldTask<Tree> = {
  name: 'fold-tree',
  start:
    ({ data, plan }) =>
    async ({ grown }) =>
      (await fit(data, grown, plan, soloCrew)).tree,
};

/** What a fold's tree says of the rows that it left out. */
export interface FoldAnswers {
  answers: Float64Array;
  /** Of the positive class. Empty for regression. */
  shares: Float64Array;
}

export function answerFold(
  { data, plan: { aim } }: Pick<Basis, 'data' | 'plan'>,
  { tree, recipe }: Fitted,
  rows: Uint32Array,
): FoldAnswers {
  const router = new Router(tree, data.inputs, recipe);
  const stops = router.stopsOf(rows);
  const shares = aim ? router.sharesOf(rows, aim.positive, stops) : new Float64Array();
  return { answers: router.predict(rows, stops), shares };
}

/** Fits a fold, and hands back only what it says of the rows that it left out. */
export const foldTask: FoldTask<FoldAnswers> = {
  name: 'fold',
  start: (shared) => async (fold) =>
    answerFold(shared, await fit(shared.data, fold.grown, shared.plan, soloCrew), fold.scored),
};

/** Nothing but for cross-validation: a hold-out is scored by the tree itself. */
export async function overFolds<Result>(
  task: FoldTask<Result>,
  { data, plan, rows, scheme: { on, folds } }: Basis,
  { crew, onProgress }: Workers,
): Promise<Result[]> {
  if (on.kind !== 'folds') return [];
  const report = (fraction: number): void => onProgress({ phase: 'scoring', fraction });
  report(0);
  const cells = rows.length * data.inputs.length * folds.length;
  return crewFor(crew, cells).map(task, { data, plan }, folds, report);
}
