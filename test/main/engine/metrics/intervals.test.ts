import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { describe, expect, test } from 'vitest';
import { allRows } from '#main/engine/data/rows.ts';
import { classificationMetrics, emptyConfusion } from '#main/engine/metrics/classification.ts';
import { evaluate } from '#main/engine/metrics/evaluate.ts';
import { regressionWithIntervals } from '#main/engine/metrics/regression.ts';
import { studentQuantile } from '#main/engine/metrics/spread.ts';
import { grow, times } from '../support/tables.ts';

const SAMPLES = 2000;

function uniform(seed) {
  const random = mersenne(seed);
  return () => (uniformInt(random, 0, 2 ** 30 - 1) + 0.5) / 2 ** 30;
}

const metricsOf = (confusion) => classificationMetrics(times(confusion.length, String), confusion);

/** The share of samples in which each interval holds its true value. */
function coverage(truths, sampleIntervals, count = SAMPLES) {
  const samples = times(count, sampleIntervals);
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

test('Student’s t agrees with the printed tables, down to one degree of freedom', () => {
  expect([1, 2, 5, 30].map((freedom) => studentQuantile(freedom).toFixed(3))).toEqual([
    '12.706',
    '4.303',
    '2.571',
    '2.042',
  ]);
});

/** Each group has a favourite class and a difficulty of its own, as far as `likeness` goes. */
function groupedSample(next, task, groupCount, sizeOf, likeness) {
  const [codes, actual, predicted] = [[], [], []];
  const drawClass = () => [0, 0, 0, 1, 1, 2][Math.floor(6 * next())];
  for (let group = 0; group < groupCount; group++) {
    const [favourite, hardness, level] = [drawClass(), normal(next), normal(next)];
    const mix = (shared) => Math.sqrt(likeness) * shared + Math.sqrt(1 - likeness) * normal(next);
    for (let left = sizeOf(next); left > 0; left--) {
      const label = next() < likeness ? favourite : drawClass();
      const answer = 2 * mix(level);
      codes.push(group);
      actual.push(task === 'classes' ? label : answer + mix(hardness));
      predicted.push(task === 'classes' ? (label + (mix(hardness) > 0.7)) % 3 : answer);
    }
  }
  const truth =
    task === 'classes'
      ? { names: ['a', 'b', 'c'], codes: Uint16Array.from(actual) }
      : { amounts: Float64Array.from(actual) };
  const score = (groups) =>
    evaluate({ ...truth, groups }, allRows(codes.length), Float64Array.from(predicted), {
      kind: 'training',
    }).metrics;
  return {
    grouped: () => score({ name: 'group', codes: Int32Array.from(codes), count: groupCount }),
    ungrouped: () => score(undefined),
  };
}

const intervalsOf = ({ classes, macro, micro, weighted, ...errors }) =>
  classes
    ? [...classes, macro, micro, weighted].map(({ f1Interval }) => f1Interval)
    : [errors.rmseInterval, errors.maeInterval, errors.r2Interval];

/** A standard normal value is above 0.7 this often. */
const WRONG = 0.241_964;
const WHOLE = metricsOf(
  [3, 2, 1].map((share, actual) =>
    times(3, (given) => share * [1 - WRONG, WRONG, 0][(given - actual + 3) % 3]),
  ),
);
const TRUTHS = {
  classes: [...WHOLE.classes, WHOLE.macro, WHOLE.micro, WHOLE.weighted].map(({ f1 }) => f1),
  amounts: [1, Math.sqrt(2 / Math.PI), 0.8],
};

describe.each(['classes', 'amounts'])('with groups, intervals for %s', (task) => {
  test.each([
    ['40 groups of 10, much alike', 40, () => 10, 0.7],
    ['12 groups of 30, somewhat alike', 12, () => 30, 0.3],
    ['50 groups of uneven size', 50, (next) => Math.ceil(-8 * Math.log(next())), 0.5],
    ['40 groups of 10, not alike', 40, () => 10, 0],
  ])('cover about 95 in 100: %s', (_name, groupCount, sizeOf, likeness) => {
    const next = uniform(groupCount);
    const samples = times(1000, () => groupedSample(next, task, groupCount, sizeOf, likeness));
    const [grouped, ungrouped] = ['grouped', 'ungrouped'].map((way) =>
      coverage(TRUTHS[task], (at) => intervalsOf(samples[at][way]()), samples.length),
    );
    // Squared errors are skewed, which leaves RMSE a little short among few groups.
    expect(Math.min(...grouped)).toBeGreaterThan(task === 'classes' ? 0.92 : 0.91);
    expect(Math.max(...grouped)).toBeLessThan(0.99);
    // Ignoring the groups is harmless only where their rows are not alike.
    expect(Math.min(...ungrouped) < 0.8).toBe(likeness > 0);
  });

  test('are the usual ones where each row is a group', () => {
    const { grouped, ungrouped } = groupedSample(uniform(2), task, 60, () => 1, 0.5);
    const usual = intervalsOf(ungrouped()).flat();
    expect(intervalsOf(grouped()).flat()).toEqual(usual.map((end) => expect.closeTo(end, 12)));
  });
});

test('one group alone says next to nothing', () => {
  const scoreOne = (task) => groupedSample(uniform(3), task, 1, () => 500, 0).grouped();
  const isWide = intervalsOf(scoreOne('classes')).map(([low, high]) => high - low > 0.5);
  expect(new Set(isWide)).toEqual(new Set([true]));
  expect(intervalsOf(scoreOne('amounts'))).toEqual([undefined, undefined, undefined]);
});

test.each([undefined, { kind: 'holdout', share: 0.5 }])(
  'copies of a row within its group narrow no interval (%o)',
  async (validation) => {
    const next = uniform(4);
    const sites = times(80, (site) => ({
      site,
      x: site % 2,
      y: 'ab'[(site + (next() < 0.25)) % 2],
    }));
    const widths = async (copies) => {
      const rows = sites.flatMap((row) => times(copies, () => row));
      const columns = Object.fromEntries(
        ['site', 'x', 'y'].map((name) => [name, rows.map((row) => row[name])]),
      );
      const grown = await grow(columns, {
        group: 'site',
        features: ['x'],
        prune: 'none',
        validation: validation ?? { kind: 'auto' },
      });
      return [grown.training, grown.validation].map(
        ({ metrics }) => metrics.macro.f1Interval[1] - metrics.macro.f1Interval[0],
      );
    };
    const [once, often] = [await widths(1), await widths(25)];
    often.forEach((width, at) => expect(width).toBeGreaterThan(0.8 * once[at]));
  },
);
