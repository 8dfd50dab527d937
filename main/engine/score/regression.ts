import type { RegressionMetrics } from '#shared/model/evaluation.ts';

/** `actual` is by table row, and `predicted` by position in `rows`. */
export function regressionMetrics(
  actual: Float64Array,
  predicted: Float64Array,
  rows: Uint32Array,
): RegressionMetrics {
  const count = rows.length;
  const first = actual[rows[0]];
  let offset = 0;
  for (let at = 0; at < count; at++) offset += actual[rows[at]] - first;
  const mean = first + offset / count;
  let [squared, absolute, spread] = [0, 0, 0];
  for (let at = 0; at < count; at++) {
    const value = actual[rows[at]];
    squared += (value - predicted[at]) ** 2;
    absolute += Math.abs(value - predicted[at]);
    spread += (value - mean) ** 2;
  }
  return {
    rows: count,
    rmse: Math.sqrt(squared / count),
    mae: absolute / count,
    r2: rSquared(squared, spread),
    baseline: { mean, rmse: Math.sqrt(spread / count) },
  };
}

export function rSquared(squaredError: number, spread: number): number | null {
  return spread > 0 ? 1 - squaredError / spread : null;
}
