import type { Contest, Obstacle } from '#shared/model/comparison.ts';
import type { Basis } from '../explore/basis.ts';
import { truthOf } from './assess.ts';
import { pairedChange } from './paired.ts';
import type { Answers } from './unseen-answers.ts';

type Pair<Each> = [Each, Each];

const isSame = (a: Uint32Array, b: Uint32Array): boolean =>
  a.length === b.length && a.every((row, at) => row === b[at]);

/** Whether two trees were grown on the same rows, and scored on the same rows, fold by fold. */
export function shareFolds([{ scheme: a }, { scheme: b }]: Pair<Basis>): boolean {
  return (
    isSame(a.grown, b.grown) &&
    a.folds.length === b.folds.length &&
    a.folds.every(({ scored }, fold) => isSame(scored, b.folds[fold].scored))
  );
}

/** Why two trees do not answer the same question, if they do not. */
export function findMismatch([a, b]: Pair<Basis>): Obstacle | null {
  if (!a.target.labels !== !b.target.labels) return 'other-task';
  if (!isSame(a.rows, b.rows)) return 'other-rows';
  const [first, second] = [a.target.labels, b.target.labels];
  if (!first || !second) return null;
  const agree = a.rows.every((row) => first[a.data.labels[row]] === second[b.data.labels[row]]);
  return agree ? null : 'other-classes';
}

export function contest({ basis, answers }: { basis: Basis; answers: Pair<Answers> }): Contest {
  const [{ rows, predicted: first }, { predicted: second }] = answers;
  return {
    change: pairedChange(truthOf(basis), rows, first, second, basis.data.groups),
    differing: first.reduce((total, answer, at) => total + +(answer !== second[at]), 0),
  };
}
