import { expect, test } from 'vitest';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { columnCurve } from '#main/engine/inspection/curve.ts';
import { depthCurve } from '#main/engine/inspection/depth-curve.ts';
import { rankSplits, rankSplitsAt } from '#main/engine/inspection/rivals.ts';
import { predictTable } from '#main/engine/model/predict.ts';
import { prepareExperiment } from '#main/engine/validation/experiment.ts';
import { readModel, writeModel } from '#main/export/model-file.ts';
import { candidateFigures } from '#shared/tree/candidate-figures.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { leafCount, treeDepth } from '#shared/tree/nodes.ts';
import { slowC45 } from './support/c45-oracle.ts';
import { randomOf } from './support/random-tables.ts';
import { contextOf, grow, shapeOf, tableOf, times } from './support/tables.ts';

const c45 = { algorithm: 'c45' };

/** A noisy target that depends on every column. Odd seeds leave gaps. */
function cellsOf(seed, rows = 170) {
  const { next, below } = randomOf(seed);
  const [amount, count, level, flag] = [900, 6, 5, 2].map((limit) =>
    times(rows, () => below(limit)),
  );
  const y = times(rows, (row) => {
    const signal = amount[row] / 400 + count[row] / 4 + (level[row] % 3) * flag[row];
    return 'abc'[Math.floor(signal + 1.5 * next()) % (seed % 3 ? 2 : 3)];
  });
  const gaps = (cells) => cells.map((cell) => (seed % 2 && next() < 0.08 ? null : cell));
  const [levels, flags] = [level, flag].map((codes) => gaps(codes.map((code) => 'pqrst'[code])));
  return { amount: gaps(amount), count: gaps(count), level: levels, flag: flags, y };
}

async function explored(cells, settings) {
  const grown = await grow(cells, { ...c45, ...settings });
  return {
    ...grown,
    experiment: await prepareExperiment(tableOf(cells), grown.settings, contextOf()),
  };
}

test.each(['none', 'auto'])('with pruning %s, the tree is the slow one', async (prune) => {
  for (let seed = 0; seed < 16; seed++) {
    const cells = cellsOf(seed);
    const { tree, features } = (await grow(cells, { ...c45, prune })).model;
    const nodes = times(tree.size, (node) => ({
      column: features[tree.feature[node]]?.name,
      threshold: tree.threshold[node],
      rows: expect.closeTo(tree.rows[node], 8),
    }));
    expect(slowC45(cells, prune === 'auto')).toEqual(nodes);
  }
});

test('the explorer holds each node’s rows, and ranks its split first unless it was raised', async () => {
  let raised = 0;
  for (let seed = 0; seed < 12; seed++) {
    const prune = seed < 4 ? 'none' : 'auto';
    const { model, experiment } = await explored(cellsOf(seed), { prune });
    const { tree } = model;
    for (const node of times(tree.size, (each) => each).filter((each) => tree.childCount[each])) {
      const { tally, rivals, isRaised } = await rankSplitsAt(
        experiment,
        model,
        node,
        serialExecutor,
      );
      const { column, branches } = splitOf(model, node);
      const own = isRaised ? rivals.find(({ best }) => best.column === column) : rivals[0];
      expect(tally.rows).toBeCloseTo(tree.rows[node], 8);
      expect(own.best.branches.map((b) => b.condition)).toEqual(branches.map((b) => b.condition));
      expect(isRaised && prune === 'none').toBe(false);
      raised += Number(isRaised);
    }
  }
  expect(raised).toBeGreaterThan(0);
});

const gapped = { x: [1, 2, 3, 4, 5, 6, 7, 8, null, null], y: 'aaabbbbbab'.split('') };

test('a gain is scaled by the known share and pays for the cuts tried', async () => {
  const { model, experiment } = await explored(gapped);
  const [{ best }] = (await rankSplits(experiment, experiment.rows, serialExecutor)).rivals;
  const { gain, splitEntropy } = candidateFigures(best, 'entropy');
  expect(gain).toBeCloseTo(0.8 * 0.954_434 - Math.log2(5) / 10, 5);
  expect(splitEntropy).toBeCloseTo(1.485_475, 5);
  expect([...model.tree.rows]).toEqual([10, 3.75, 6.25]);
  const { points } = await columnCurve(experiment, { rows: experiment.rows, shares: null }, 'x');
  expect(points.map(({ threshold }) => threshold)).toEqual([2, 3, 4, 5, 6]);
  expect(points[1].score).toBeCloseTo(0.954_434, 5);
});

test('a saved tree sends a missing value down every branch', async () => {
  const model = readModel(writeModel((await grow(gapped, c45)).model), 'saved');
  const { probabilities, answers, leaves } = predictTable(model, tableOf({ x: [3, null] }));
  expect([...probabilities]).toEqual([0.9, 0.1, 0.4, 0.6].map((p) => expect.closeTo(p, 12)));
  expect([answers, [...leaves]]).toEqual([
    ['a', 'b'],
    [1, 2],
  ]);
});

test('the depth curve scores what a tree of that depth predicts', async () => {
  const cells = cellsOf(7);
  const { scores } = await depthCurve((await explored(cells)).experiment, contextOf());
  expect(scores.length).toBeGreaterThan(3);
  for (const { depth, training } of scores.slice(1)) {
    const { metrics } = (await grow(cells, { ...c45, maxDepth: depth })).training;
    expect(training).toBeCloseTo(metrics.macro.f1, 12);
  }
});

test('limits, branching, orders and weights are honoured', async () => {
  const cells = cellsOf(5, 600);
  const modelOf = async (settings, more = {}) =>
    (await grow({ ...cells, ...more }, { ...c45, ...settings })).model;
  expect(leafCount((await modelOf({ maxLeaves: 7 })).tree)).toBe(7);
  expect(treeDepth((await modelOf({ maxDepth: 2 })).tree)).toBe(2);
  expect((await modelOf({ minGain: 1 })).tree.size).toBe(1);
  expect((await modelOf({ minSplit: 600 })).tree.parent.at(-1)).toBe(0);
  expect(Math.max(...(await modelOf({ branching: 'binary' })).tree.childCount)).toBe(2);

  const orders = [{ column: 'level', levels: 'tsrqp'.split('') }];
  const { tree } = await modelOf(
    { orders, features: ['level'] },
    { y: cells.level.map((level) => (level > 'q' ? 'a' : 'b')) },
  );
  expect([tree.levels.get(1), tree.levels.get(2)]).toEqual([
    [4, 3, 2],
    [1, 0],
  ]);

  const light = await modelOf({ prune: 'auto', weight: 'w' }, { w: cells.y.map(() => 1 / 1024) });
  expect(shapeOf(light)).toEqual(shapeOf(await modelOf({ prune: 'auto' })));
});
