import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';

const CONFIDENCE = 0.25;
/** The normal deviate with that much above it. */
const Z = normalQuantile(1 - CONFIDENCE, 0, 1);

/** The upper confidence limit on the errors of a leaf that gets `errors` of its `rows` wrong. */
export function pessimisticErrors(rows: number, errors: number): number {
  if (rows <= 0) return 0;
  if (errors >= 1) return upperLimit(rows, errors);
  const ofNone = rows * (1 - CONFIDENCE ** (1 / rows));
  return ofNone + errors * (upperLimit(rows, 1) - ofNone);
}

function upperLimit(n: number, errors: number): number {
  if (errors + 0.5 >= n) return Math.max(n, errors);
  const f = (errors + 0.5) / n;
  const margin = Z * Math.sqrt(f / n - (f * f) / n + (Z * Z) / (4 * n * n));
  return (n * (f + (Z * Z) / (2 * n) + margin)) / (1 + (Z * Z) / n);
}
