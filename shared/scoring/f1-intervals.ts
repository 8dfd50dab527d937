// 95% intervals in closed form, so that they never vary. docs/methods.md derives them.

import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import type { ClassScores, Interval } from '../model/evaluation.ts';

export const Z_95 = normalQuantile(0.975, 0, 1);

type Counts = Pick<ClassScores, 'tp' | 'fp' | 'fn'>;

export function wilsonInterval(hits: number, trials: number): Interval {
  const centre = hits + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((hits * (trials - hits)) / trials + Z_95 ** 2 / 4);
  const whole = trials + Z_95 ** 2;
  return [hits > 0 ? (centre - reach) / whole : 0, hits < trials ? (centre + reach) / whole : 1];
}

/** TP / (TP + FP + FN) is a plain proportion, and F1 rises with it. The class must occur. */
export function classInterval({ tp, fp, fn }: Counts, designEffect = 1): Interval {
  const [low, high] = wilsonInterval(tp / designEffect, (tp + fp + fn) / designEffect);
  return [f1Of(low), f1Of(high)];
}

export const f1Of = (overlap: number): number => (2 * overlap) / (1 + overlap);
