import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { expect, test } from 'vitest';
import { allRows } from '#main/engine/data/rows.ts';
import { scoreOf } from '#main/engine/metrics/evaluate.ts';
import { pairedChange } from '#main/engine/metrics/paired.ts';
import { times } from '../support/tables.ts';

/** Two sets of answers, each right on its own share of the rows. */
function draw(seed, count, isClasses, percentsRight) {
  const random = mersenne(seed);
  const actual = times(count, () => uniformInt(random, 0, 2));
  const answers = percentsRight.map((percent) =>
    Float64Array.from(actual, (value) =>
      uniformInt(random, 1, 100) <= percent ? value : uniformInt(random, 0, 2),
    ),
  );
  const truth = isClasses
    ? { names: ['a', 'b', 'c'], codes: Uint16Array.from(actual) }
    : { amounts: Float64Array.from(actual) };
  return { truth, rows: allRows(count), answers };
}

test.each([true, false])('the interval is that of dropping each row (classes: %s)', (isClasses) => {
  const { truth, rows, answers } = draw(1, 40, isClasses, [50, 80]);
  const changes = times(40, (dropped) => {
    const without = (all) => all.filter((_, at) => at !== dropped);
    const [before, after] = answers.map((each) => scoreOf(truth, without(rows), without(each)));
    return after - before;
  });
  const mean = changes.reduce((a, b) => a + b) / 40;
  const error = Math.sqrt((39 / 40) * changes.reduce((a, b) => a + (b - mean) ** 2, 0));
  const { before, after, interval } = pairedChange(truth, rows, ...answers);
  expect(interval.low).toBeCloseTo(after - before - 1.959963984540054 * error, 9);
  expect(interval.high).toBeCloseTo(after - before + 1.959963984540054 * error, 9);
});

test.each([true, false])('noise is rarely taken for a change (classes: %s)', (isClasses) => {
  const verdictOn = (seed, percents) => {
    const { truth, rows, answers } = draw(seed, 300, isClasses, percents);
    return pairedChange(truth, rows, ...answers).verdict;
  };
  const alarms = times(2000, (seed) => verdictOn(seed, [70, 70])).filter((v) => v !== 'unclear');
  expect(alarms.length).toBeGreaterThan(70);
  expect(alarms.length).toBeLessThan(130);
  expect([verdictOn(0, [40, 90]), verdictOn(0, [90, 40])]).toEqual(['better', 'worse']);
});

test('getting the one row of a rare class right proves nothing', () => {
  const truth = { names: ['a', 'b'], codes: Uint16Array.from(times(50, (row) => +(row === 0))) };
  const change = pairedChange(
    truth,
    allRows(50),
    new Float64Array(50),
    Float64Array.from(truth.codes),
  );
  expect(change).toMatchObject({ after: 1, verdict: 'unclear' });
});
