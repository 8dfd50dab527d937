import type { Basis } from '../explore/basis.ts';
import type { Fitted } from '../fit.ts';
import { Router } from '../predict/router.ts';

/** Each unseen row's answer from the tree that did not see it. With none, the training rows'. */
export function pooledAnswers({ data, rows, scheme }: Basis, trees: readonly Fitted[]) {
  const answersOf = ({ tree, recipe }: Fitted, asked: Uint32Array): Float64Array =>
    new Router(tree, data.inputs, recipe).predict(asked);
  if (trees.length === 1) {
    const scored = scheme.folds[0]?.scored ?? scheme.grown;
    return { rows: scored, answers: answersOf(trees[0], scored) };
  }
  const byRow = new Float64Array(data.rowCount);
  scheme.folds.forEach(({ scored }, fold) =>
    answersOf(trees[fold + 1], scored).forEach((answer, at) => (byRow[scored[at]] = answer)),
  );
  return { rows, answers: Float64Array.from(rows, (row) => byRow[row]) };
}
