import { formatInterval, formatNumber, formatScore } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import { headlineInterval, headlineScore, isClassification } from '#shared/model/evaluation.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import { isWeighted } from '#shared/model/recipe.ts';

/** A tree's one score, in words: on unseen rows if any were scored, else on its training rows. */
export function headlineOf(text: Messages, { model, validation, training }: Trained) {
  const { on, metrics } = validation ?? training;
  const task = isClassification(metrics) ? 'classification' : 'regression';
  const rows = text.terms.scoredRows(on, metrics.rows);
  const interval = headlineInterval(metrics);
  return {
    label: text.app.scoreOn(
      text.app.scoreName[task],
      isWeighted(model.recipe) ? text.terms.unweighted(rows) : rows,
    ),
    score: formatScore(headlineScore(metrics)),
    range: interval && text.uncertainty.within(formatInterval(interval)),
    baseline: isClassification(metrics)
      ? text.app.classBaseline(metrics.baseline.label, formatScore(metrics.baseline.macroF1))
      : text.app.meanBaseline(formatNumber(metrics.rmse), formatNumber(metrics.baseline.rmse)),
  };
}
