import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { expect, test } from 'vitest';
import { classificationMetrics, emptyConfusion } from '#main/engine/score/classification.ts';
import { regressionWithIntervals } from '#main/engine/score/regression-intervals.ts';
import { allRows } from '#main/engine/table/rows.ts';
import { times } from './support/tables.ts';

const SAMPLES = 2000;

function uniform(seed) {
  const random = mersenne(seed);
  return () => (uniformInt(random, 0, 2 ** 30 - 1) + 0.5) / 2 ** 30;
}

const metricsOf = (confusion) => classificationMetrics(times(confusion.length, String), confusion);

/** The share of samples in which each interval holds its true value. */
function coverage(truths, sampleIntervals) {
  const samples = times(SAMPLES, sampleIntervals);
  return truths.map((truth, at) => {
    const intervals = samples.map((sample) => sample[at]).filter(Boolean);
    return (
      intervals.filter(([low, high]) => low <= truth && truth <= high).length / intervals.length
    );
  });
}

const evenly = (size, right, wrong) =>
  times(size, (actual) => times(size, (given) => (actual === given ? right : wrong)));

// prettier-ignore
const POPULATIONS = [
  ['two even classes', 200, [[40, 10], [10, 40]]],
  ['few rows', 40, [[50, 10], [12, 28]]],
  ['a class of 2%', 500, [[972, 8], [8, 12]]],
  ['a class of 0.5%', 1000, [[993, 2], [2, 3]]],
  ['nearly perfect', 300, [[59, 1], [1, 39]]],
  ['three classes, one of 3%', 400, [[60, 6, 1], [7, 22, 1], [1, 0, 2]]],
  ['26 classes', 520, evenly(26, 60, 1)],
];

test.each(POPULATIONS)('F1 intervals cover about 95 in 100: %s', (_name, rows, population) => {
  const next = uniform(rows);
  const urn = population.flatMap((counts, actual) =>
    counts.flatMap((count, given) => times(count, () => [actual, given])),
  );
  const figures = ({ classes, macro, micro, weighted }) => [classes.at(-1), macro, micro, weighted];
  const truths = figures(metricsOf(population)).map(({ f1 }) => f1);
  const shares = coverage(truths, () => {
    const confusion = emptyConfusion(population.length);
    for (let row = 0; row < rows; row++) {
      const [actual, given] = urn[Math.floor(next() * urn.length)];
      confusion[actual][given]++;
    }
    return figures(metricsOf(confusion)).map(({ f1Interval }) => f1Interval);
  });
  // With four mistakes to a sample, whole counts leave micro F1 a little short.
  expect(Math.min(...shares)).toBeGreaterThan(0.91);
  expect(Math.min(shares[0], shares[1])).toBeGreaterThan(0.93);
  expect(Math.max(...shares)).toBeLessThan(0.98);
});

test('an interval holds its score, even at 0 and 1, and an absent class has none', () => {
  const perfect = metricsOf([
    [5, 0, 0],
    [0, 5, 0],
    [0, 0, 0],
  ]);
  expect(perfect.classes[0].f1Interval).toEqual([expect.closeTo(0.7224, 3), 1]);
  expect(perfect.classes[2].f1Interval).toBeUndefined();
  expect(perfect.macro.f1Interval).toEqual([expect.closeTo(0.804, 2), 1]);
  expect(metricsOf(evenly(2, 0, 5)).macro.f1Interval).toEqual([0, expect.closeTo(0.307, 2)]);
});

const normal = (next) => Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next());
const laplace = (next) => Math.log(next() / next());

test.each([
  ['normal', normal, 1, Math.sqrt(2 / Math.PI)],
  ['Laplace', laplace, 2, 1],
])('regression intervals cover about 95 in 100: %s errors', (_name, error, variance, mae) => {
  const next = uniform(1);
  const rows = allRows(200);
  const shares = coverage([Math.sqrt(variance), mae, 4 / (4 + variance)], () => {
    const predicted = Float64Array.from(rows, () => 2 * normal(next));
    const actual = predicted.map((value) => value + error(next));
    const metrics = regressionWithIntervals(actual, predicted, rows);
    return [metrics.rmseInterval, metrics.maeInterval, metrics.r2Interval];
  });
  expect(Math.min(...shares)).toBeGreaterThan(0.925);
  expect(Math.max(...shares)).toBeLessThan(0.98);
});
