import { classificationMetrics } from '#main/engine/metrics/classification.ts';
import { regressionMetrics } from '#main/engine/metrics/regression.ts';

export const DATA = { name: 'shop', fileName: 'shop.csv', sha256: 'ab'.repeat(32), rows: 100 };

const FOLDS = { kind: 'folds', folds: 5 };

export function classified(confusion, labels = confusion.map((_, at) => `c${at}`), on = FOLDS) {
  return { on, metrics: classificationMetrics(labels, confusion), points: [] };
}

export function regressed(actual, predicted, on = FOLDS) {
  const rows = Uint32Array.from(actual.keys());
  return {
    on,
    metrics: regressionMetrics(Float64Array.from(actual), Float64Array.from(predicted), rows),
    points: actual.map((value, row) => ({ actual: value, predicted: predicted[row] })),
  };
}
