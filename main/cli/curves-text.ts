import { formatScore } from '#shared/formatting/numbers.ts';
import { en } from '#shared/i18n/en/index.ts';
import { isClassification, type Evaluation } from '#shared/model/evaluation.ts';
import { printable } from './output.ts';

/** A line on the positive class, if there is one. */
export function positiveText(
  { on, metrics, curves }: Evaluation,
  positive = curves?.positive,
): string[] {
  const scores =
    isClassification(metrics) && metrics.classes.find(({ label }) => label === positive);
  if (!scores) return [];
  const subject = en.curves.subject(scores.label, en.terms.scoredRows(on, metrics.rows));
  const areas = curves
    ? `, ROC area ${formatScore(curves.rocArea)}, average precision ${formatScore(curves.averagePrecision)}`
    : '';
  return [`${printable(subject)}: F1 ${formatScore(scores.f1)}${areas}`];
}
