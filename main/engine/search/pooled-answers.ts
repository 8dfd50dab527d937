import { steeringRows } from '../edit/judge.ts';
import type { Basis } from '../explore/basis.ts';
import type { Fitted } from '../fit.ts';
import { Router } from '../predict/router.ts';
import { poolFolds } from '../score/pool-folds.ts';

/** Each unseen row's answer from the tree that did not see it. With none, the training rows'. */
export function pooledAnswers(basis: Basis, trees: readonly Fitted[]) {
  const { data, rows, scheme } = basis;
  const answersOf = ({ tree, recipe }: Fitted, asked: Uint32Array): Float64Array =>
    new Router(tree, data.inputs, recipe).predict(asked);
  if (trees.length === 1) {
    const scored = steeringRows(basis);
    return { rows: scored, answers: answersOf(trees[0], scored) };
  }
  const byFold = scheme.folds.map(({ scored }, fold) => answersOf(trees[fold + 1], scored));
  return { rows, answers: poolFolds(basis, byFold) };
}
