import type { Scored } from '#shared/model/evaluation.ts';
import { InputError } from '#shared/problem.ts';
import { classificationMetrics } from './classification.ts';
import { scoreWarnings } from './score-warnings.ts';

/** Scores a confusion matrix that was typed by hand, [actual][predicted]. */
export function scoreMatrix(typed: { labels: string[]; confusion: number[][] }): Scored {
  const labels = typed.labels.map((label) => label.trim());
  if (labels.includes('') || new Set(labels).size < labels.length)
    throw new InputError('matrix-labels', {});
  if (typed.confusion.flat().every((count) => count === 0))
    throw new InputError('matrix-empty', {});
  const metrics = classificationMetrics(labels, typed.confusion);
  return {
    evaluation: { on: { kind: 'typed' }, metrics, points: [] },
    warnings: scoreWarnings(metrics),
  };
}
