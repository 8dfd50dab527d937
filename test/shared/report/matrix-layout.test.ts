import { expect, test } from 'vitest';
import {
  commonestMistakes,
  layOutMatrix,
  outcomeOf,
  OUTCOMES,
} from '#shared/report/matrix-layout.ts';
import { sum } from '#shared/tree/impurity.ts';
import { classified } from './evaluations.ts';

/** Later classes are larger. */
function metricsOf(classes) {
  const row = (actual) =>
    Array.from({ length: classes }, (_, predicted) =>
      predicted === actual ? 1000 * (actual + 1) : (actual + predicted * 2) % 3,
    );
  return classified(Array.from({ length: classes }, (_, actual) => row(actual))).metrics;
}

test('26 classes are shown whole', () => {
  const metrics = metricsOf(26);
  expect(layOutMatrix(metrics)).toMatchObject({ pooled: 0, counts: metrics.confusion });
});

test('of hundreds of classes the largest are shown, and no row is lost', () => {
  const metrics = metricsOf(300);
  const { shown, pooled, counts } = layOutMatrix(metrics);
  expect([shown[0], shown.at(-1), pooled, counts.length]).toEqual([271, 299, 271, 30]);
  expect(sum(counts.flat())).toBe(metrics.rows);
});

test.each([4, 300])(
  'among %i classes, the lit cells add up to the chosen class’s counts',
  (classes) => {
    const metrics = metricsOf(classes);
    const { shown, counts } = layOutMatrix(metrics, 1);
    const side = shown.indexOf(1);
    for (const outcome of OUTCOMES) {
      const lit = counts.flatMap((row, actual) =>
        row.filter((_, predicted) => outcomeOf(actual, predicted, side) === outcome),
      );
      expect(sum(lit)).toBe(metrics.classes[1][outcome]);
    }
  },
);

test('the commonest mistakes come first, and right answers are not among them', () => {
  const { metrics } = classified([
    [9, 1, 0],
    [4, 9, 0],
    [0, 2, 9],
  ]);
  expect(commonestMistakes(metrics, 2)).toEqual([
    { actual: 'c1', predicted: 'c0', rows: 4 },
    { actual: 'c2', predicted: 'c1', rows: 2 },
  ]);
});
