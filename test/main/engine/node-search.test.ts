import { expect, test } from 'vitest';
import { prepareBasis, rowsAt } from '#main/engine/explore/basis.ts';
import { rankSplits } from '#main/engine/explore/rivals.ts';
import { tallyBranches, tallyCut } from '#main/engine/explore/tally.ts';
import { arrange } from '#main/engine/grow/arrangement.ts';
import { soloCrew } from '#main/engine/parallel/crew.ts';
import { NodeRows } from '#main/engine/split/node-rows.ts';
import { forAllCases, randomOf } from './support/random-tables.ts';
import { contextOf, grow, tableOf, times } from './support/tables.ts';

function basisOf(cells, settings = {}) {
  const features = Object.keys(cells).filter((name) => name !== 'y' && name !== settings.weight);
  const plain = { target: 'y', features, validation: { kind: 'none' } };
  return prepareBasis(tableOf(cells), { ...plain, ...settings }, contextOf());
}

const { next, below } = randomOf(1);
const cells = {
  x: times(4000, () => (next() < 0.1 ? null : below(300) / 4)),
  w: times(4000, () => 1 + below(4) / 2),
  y: times(4000, () => 'abc'[below(3)]),
};

test('the rows found at each node are as many as grew it', () =>
  forAllCases(async ({ cells, settings }) => {
    const [{ model }, basis] = [await grow(cells, settings), await basisOf(cells, settings)];
    const counts = times(model.tree.size, (node) => rowsAt(basis, model, node).length);
    expect(counts).toEqual([...model.tree.rows]);
  }, 30));

test('leaving out the other criteria changes no best split', () =>
  forAllCases(async ({ cells, settings }) => {
    const basis = await basisOf(cells, settings);
    const bests = async (bestOnly) =>
      (await rankSplits(basis, basis.rows, soloCrew, bestOnly)).rivals.map(({ best }) => best);
    expect(await bests(true)).toEqual(await bests(false));
  }, 30));

test('a few rows, sorted afresh, are in the order of the whole column', async () => {
  const { data, rows } = await basisOf(cells, { weight: 'w' });
  const isChosen = (entry) => (entry & 4095) % 40 === 0;
  const all = await arrange(data, rows, soloCrew);
  const few = await arrange(data, rows.filter(isChosen), soloCrew);
  expect(few.rows).toEqual(all.rows.filter(isChosen));
  expect(few.orders[0]).toEqual(all.orders[0].filter(isChosen));
});

test.each([{}, { weight: 'w' }])('a cut is tallied as it is row by row: %j', async (settings) => {
  const { data, rows, plan } = await basisOf(cells, settings);
  const arrangement = await arrange(data, rows, soloCrew);
  const node = new NodeRows(data, plan, arrangement.rows);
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
