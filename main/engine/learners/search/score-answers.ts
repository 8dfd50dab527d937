import type { Aimed } from '#shared/model/search.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import type { Outcomes } from '../../metrics/classification-intervals.ts';
import { classificationScore, countAnswer } from '../../metrics/classification.ts';
import { rSquared } from '../../metrics/regression.ts';

/** The objective of some answers, with the rows weighted as the data's are. */
export function scoreAnswers(
  { classCount, labels, targets, weights }: TrainingSet,
  aimed: Aimed,
  rows: Uint32Array,
  answers: Float64Array,
): number {
  const weightOf = (row: number): number => (weights ? weights[row] : 1);
  if (classCount > 0) {
    const classes = Array.from({ length: classCount }, (): Outcomes => ({ tp: 0, fp: 0, fn: 0 }));
    rows.forEach((row, at) => countAnswer(classes, labels[row], answers[at], weightOf(row)));
    return classificationScore(aimed, classes);
  }
  const total = (termOf: (row: number, at: number) => number): number =>
    rows.reduce((sum, row, at) => sum + weightOf(row) * termOf(row, at), 0);
  const mean = total((row) => targets[row]) / total(() => 1);
  const error = total((row, at) => (targets[row] - answers[at]) ** 2);
  return (
    rSquared(
      error,
      total((row) => (targets[row] - mean) ** 2),
    ) ?? 0
  );
}
