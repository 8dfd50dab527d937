import { expect, test } from 'vitest';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { arrange } from '#main/engine/growth/arrangement.ts';
import { NodeRows } from '#main/engine/growth/splitting/node-rows.ts';
import { rankSplits } from '#main/engine/inspection/rivals.ts';
import { tallyBranches, tallyCut } from '#main/engine/inspection/tally.ts';
import { prepareExperiment, rowsAt } from '#main/engine/validation/experiment.ts';
import { forAllCases, PLAIN } from '../support/random-cases.ts';
import { randomOf } from '../support/random-tables.ts';
import { contextOf, grow, tableOf, times } from '../support/tables.ts';

function experimentOf(cells, settings = {}) {
  const features = Object.keys(cells).filter((name) => name !== 'y' && name !== settings.weight);
  const plain = { target: 'y', features, validation: { kind: 'none' } };
  return prepareExperiment(tableOf(cells), { ...plain, ...settings }, contextOf());
}

const { next, below } = randomOf(1);
const cells = {
  x: times(4000, () => (next() < 0.1 ? null : below(300) / 4)),
  w: times(4000, () => 1 + below(4) / 2),
  y: times(4000, () => 'abc'[below(3)]),
};

test('the rows found at each node are as many as grew it', () =>
  forAllCases(
    async ({ cells, settings }) => {
      const [{ model }, experiment] = [
        await grow(cells, settings),
        await experimentOf(cells, settings),
      ];
      const counts = times(model.tree.size, (node) => rowsAt(experiment, model, node).length);
      expect(counts).toEqual([...model.tree.rows]);
    },
    { algorithms: PLAIN, runs: 30 },
  ));

test('leaving out the other criteria changes no best split', () =>
  forAllCases(
    async ({ cells, settings }) => {
      const experiment = await experimentOf(cells, settings);
      const bests = async (bestOnly) =>
        (await rankSplits(experiment, experiment.rows, serialExecutor, { bestOnly })).rivals.map(
          ({ best }) => best,
        );
      expect(await bests(true)).toEqual(await bests(false));
    },
    { algorithms: PLAIN, runs: 30 },
  ));

test('a few rows, sorted afresh, are in the order of the whole column', async () => {
  const { data, rows } = await experimentOf(cells, { weight: 'w' });
  const isChosen = (entry) => (entry & 4095) % 40 === 0;
  const all = await arrange(data, rows, serialExecutor);
  const few = await arrange(data, rows.filter(isChosen), serialExecutor);
  expect(few.rows).toEqual(all.rows.filter(isChosen));
  expect(few.orders[0]).toEqual(all.orders[0].filter(isChosen));
});

test.each([{}, { weight: 'w' }])('a cut is tallied as it is row by row: %j', async (settings) => {
  const { data, rows, options } = await experimentOf(cells, settings);
  const arrangement = await arrange(data, rows, serialExecutor);
  const node = new NodeRows(data, options, arrangement.rows);
  node.load(0, rows.length);
  for (const threshold of [-1, 20, 33.1, Infinity]) {
    for (const missingBranch of [0, 1]) {
      const rule = { feature: 0, threshold, groups: null, missingBranch };
      expect(tallyCut(node, data.inputs[0], arrangement.orders[0], rule)).toEqual(
        tallyBranches(data, rows, rule),
      );
    }
  }
});
