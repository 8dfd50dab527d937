// 95% intervals in closed form, so that they never vary. docs/methods.md derives them.

import type { ClassScores, Interval } from '../model/evaluation.ts';
import { sum } from '../tree/impurity.ts';

export const Z_95 = 1.959964;

type Counts = Pick<ClassScores, 'tp' | 'fp' | 'fn'>;

export function wilsonInterval(hits: number, trials: number): Interval {
  const centre = hits + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((hits * (trials - hits)) / trials + Z_95 ** 2 / 4);
  const whole = trials + Z_95 ** 2;
  return [hits > 0 ? (centre - reach) / whole : 0, hits < trials ? (centre + reach) / whole : 1];
}

/** TP / (TP + FP + FN) is a plain proportion, and F1 rises with it. The class must occur. */
export function classInterval({ tp, fp, fn }: Counts): Interval {
  const [low, high] = wilsonInterval(tp, tp + fp + fn);
  return [f1Of(low), f1Of(high)];
}

const f1Of = (overlap: number): number => (2 * overlap) / (1 + overlap);

/** One class's part in an average. */
interface Term {
  weight: number;
  f1: number;
  interval: Interval;
  /** How far one right row, and one wrong row, moves the class's F1, in its standard errors. */
  hit: number;
  miss: number;
  /** How far below the truth an F1 from so few rows lies on average. */
  bias: number;
}

const ABSENT: Term = { weight: 0, f1: 0, interval: [0, 0], hit: 0, miss: 0, bias: 0 };

function termOf(counts: Counts, weight: number): Term {
  const { tp } = counts;
  const misses = counts.fp + counts.fn;
  if (tp + misses === 0) return ABSENT;
  const overlap = tp / (tp + misses);
  return {
    weight,
    f1: f1Of(overlap),
    interval: classInterval(counts),
    hit: tp > 0 ? Math.sqrt((1 - overlap) / tp) : 0,
    miss: misses > 0 ? -Math.sqrt(overlap / misses) : 0,
    bias: (2 * overlap * (1 - overlap)) / (Math.max(1, tp + misses - 1) * (1 + overlap) ** 3),
  };
}

/** Combines the classes' own intervals, minding that one mistake lowers the F1 of two classes. */
export function averageInterval(
  classes: readonly Counts[],
  confusion: readonly number[][],
  average: 'macro' | 'weighted',
): Interval {
  const sizes = classes.map(({ tp, fp, fn }) =>
    average === 'macro' ? Math.sign(tp + fp + fn) : tp + fn,
  );
  const total = sum(sizes);
  const terms = classes.map((counts, label) => termOf(counts, sizes[label] / total));
  const score = sum(terms.map(({ f1 }, label) => f1 * sizes[label])) / total;
  const bias = sum(terms.map((term) => term.bias * term.weight));
  // The weights of a weighted F1 are themselves drawn with the rows.
  const pulls = terms.map(({ f1 }) => (average === 'macro' ? 0 : (Z_95 * (f1 - score)) / total));
  const [below, above] = [0, 1].map((end) => reachOf(terms, confusion, pulls, end));
  return [Math.max(0, Math.min(score, score + bias - below)), Math.min(1, score + bias + above)];
}

function reachOf(
  terms: readonly Term[],
  confusion: readonly number[][],
  pulls: readonly number[],
  end: number,
): number {
  const reaches = terms.map(({ weight, f1, interval }) => weight * Math.abs(interval[end] - f1));
  let squares = 0;
  terms.forEach(({ hit, miss }, actual) => {
    // A class that is all right or all wrong shows no spread, yet is as unsure as its interval.
    if (hit === 0) squares += reaches[actual] ** 2;
    const counts = confusion[actual];
    for (let given = 0; given < counts.length; given++) {
      if (counts[given] === 0) continue;
      const move =
        given === actual
          ? reaches[actual] * hit
          : reaches[actual] * miss + reaches[given] * terms[given].miss;
      squares += counts[given] * (move + pulls[actual]) ** 2;
    }
  });
  return Math.sqrt(squares);
}
