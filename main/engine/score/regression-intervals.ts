import type { Interval, RegressionMetrics } from '#shared/model/evaluation.ts';
import { Z_95 } from '#shared/scoring/f1-intervals.ts';
import { regressionMetrics } from './regression.ts';

const FEWEST_ROWS = 5;

/** The intervals are symmetric in the logarithm of the error, as errors are skewed. */
export function regressionWithIntervals(
  actual: Float64Array,
  predicted: Float64Array,
  rows: Uint32Array,
): RegressionMetrics {
  const metrics = regressionMetrics(actual, predicted, rows);
  const { rmse, mae, r2, baseline } = metrics;
  if (rows.length < FEWEST_ROWS || !(rmse > 0 && Number.isFinite(rmse))) return metrics;
  const [squared, absolute, unexplained] = [new Spread(), new Spread(), new Spread()];
  for (let at = 0; at < rows.length; at++) {
    const value = actual[rows[at]];
    const error = value - predicted[at];
    const share = (error / rmse) ** 2;
    squared.add(share - 1);
    absolute.add(Math.abs(error) / mae - 1);
    unexplained.add(share - ((value - baseline.mean) / baseline.rmse) ** 2);
  }
  const bounded = {
    ...metrics,
    rmseInterval: around(rmse, squared.reach() / 2),
    maeInterval: around(mae, absolute.reach()),
  };
  if (r2 === null) return bounded;
  const [least, most] = around(1 - r2, unexplained.reach());
  return { ...bounded, r2Interval: [1 - most, 1 - least] };
}

const around = (value: number, reach: number): Interval => [
  value * Math.exp(-reach),
  value * Math.exp(reach),
];

/** Gathers each row's pull on the logarithm of a figure. The pulls sum to 0. */
class Spread {
  private count = 0;
  private squares = 0;
  private fourths = 0;

  add(pull: number): void {
    const square = pull * pull;
    this.count++;
    this.squares += square;
    this.fourths += square * square;
  }

  /** Half the 95% interval. A spread that rests on few rows has few degrees of freedom. */
  reach(): number {
    const { count, squares, fourths } = this;
    if (fourths === 0) return 0;
    const freedom = Math.min(count - 1, (2 * squares ** 2) / fourths);
    return studentQuantile(freedom) * Math.sqrt(squares / (count * (count - 1)));
  }
}

/** The first terms of the Cornish-Fisher series for Student's t at 97.5%. */
export function studentQuantile(freedom: number): number {
  const first = (Z_95 ** 3 + Z_95) / 4;
  const second = (5 * Z_95 ** 5 + 16 * Z_95 ** 3 + 3 * Z_95) / 96;
  return Z_95 + first / freedom + second / freedom ** 2;
}
