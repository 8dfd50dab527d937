import { describe, expect, test } from 'vitest';
import { predictTable } from '#main/engine/model/predict.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { measureOf, splitFigures } from '#shared/tree/impurity.ts';
import { isLeaf, leafCount, predictionOf, stopReasonOf, tallyOf } from '#shared/tree/nodes.ts';
import { forAllCases, GREEDY, PLAIN } from '../support/random-cases.ts';
import { randomOf } from '../support/random-tables.ts';
import { grow, pickRows, shapeOf, tableOf } from '../support/tables.ts';

const wholeWeights = (cells, seed) => {
  const { below } = randomOf(seed);
  return cells.y.map((_, row) => (row === 0 ? 1 : below(4)));
};
const splitsOf = ({ tree }) => [...tree.rows.keys()].filter((node) => !isLeaf(tree, node));
const stopsOf = ({ tree }) =>
  [...tree.rows.keys()].filter((n) => isLeaf(tree, n)).map((n) => stopReasonOf(tree, n));
const levelsAt = (model, node) =>
  splitOf(model, node).branches.map(({ condition }) => condition.levels);

describe('weights', () => {
  test('whole weights equal repeated rows', () =>
    forAllCases(
      async ({ cells, settings, seed }) => {
        const w = wholeWeights(cells, seed);
        const repeated = pickRows(
          cells,
          w.flatMap((count, row) => Array(count).fill(row)),
        );
        const weighted = await grow({ ...cells, w }, { ...settings, weight: 'w' });
        expect(shapeOf(weighted.model)).toEqual(shapeOf((await grow(repeated, settings)).model));
      },
      // A class weight goes by the class's rows, which repeating changes.
      { algorithms: PLAIN, weightings: ['none'] },
    ));

  test('their scale changes nothing', () =>
    forAllCases(
      async ({ cells, settings, seed }) => {
        const w = wholeWeights(cells, seed);
        const scaled = async (by) =>
          shapeOf(
            (await grow({ ...cells, w: w.map((each) => each * by) }, { ...settings, weight: 'w' }))
              .model,
          );
        expect(await scaled(1e-7)).toEqual(await scaled(1));
        expect(await scaled(1234.567)).toEqual(await scaled(1));
      },
      { algorithms: GREEDY, weightings: ['none', 'classes'] },
    ));

  test('balanced classes weigh the same, and rows are still counted plainly', async () => {
    const { model, training } = await grow(
      { x: [1, 2, 3, 4], y: [...'aaab'] },
      { classWeight: 'balanced' },
    );
    expect(tallyOf(model.tree, 0)).toMatchObject({ rows: 4, classes: [2, 2] });
    expect(training.metrics.classes.map(({ support }) => support)).toEqual([3, 1]);
  });

  test.each([
    [[1, -2], /Row 2 has the weight -2/],
    [[0, null], /Every weight/],
    [['heavy', 'light'], /Weights are numbers/],
  ])('%j is refused', async (w, message) => {
    await expect(grow({ x: [1, 2], w, y: [...'ab'] }, { weight: 'w' })).rejects.toThrow(message);
  });
});

describe('limits', () => {
  test('best first, each new leaf comes from the split that gains most', async () => {
    const cells = { x: [1, 2, 3, 4, 5, 6, 7, 8], y: [0, 0, 1, 1, 100, 100, 110, 110] };
    const { model } = await grow(cells, { task: 'regression', maxLeaves: 3 });
    expect(splitsOf(model).map((node) => model.tree.threshold[node])).toEqual([4.5, 6.5]);
    expect(stopsOf(model)).toEqual(['max-leaves', 'pure', 'pure']);
  });

  test('every split keeps to them', () =>
    forAllCases(
      async ({ cells, settings }) => {
        const { model } = await grow(cells, {
          ...settings,
          minSplit: 6,
          minGain: 0.01,
          maxLeaves: 7,
        });
        expect(leafCount(model.tree)).toBeLessThanOrEqual(7);
        for (const node of splitsOf(model)) {
          const { gain } = splitFigures(
            splitOf(model, node).branches,
            measureOf(settings.criterion),
          );
          expect(model.tree.rows[node]).toBeGreaterThan(6 - 1e-9);
          expect((gain * model.tree.weight[node]) / model.tree.weight[0]).toBeGreaterThan(
            0.01 - 1e-9,
          );
        }
      },
      // C4.5 limits the gain before rows are shared out, which its nodes no longer show.
      { algorithms: PLAIN, weightings: ['none', 'rows'] },
    ));
});

describe('categories', () => {
  const orders = [{ column: 'size', levels: ['low', 'medium', 'high', 'top'] }];

  test('an order is cut only between neighbours', async () => {
    const cells = { size: ['low', 'low', 'medium', 'high'], y: [...'aaba'] };
    expect(levelsAt((await grow(cells)).model, 0)).toEqual([['high', 'low'], ['medium']]);
    expect(levelsAt((await grow(cells, { orders })).model, 0)).toEqual([
      ['low'],
      ['medium', 'high'],
    ]);
    expect(levelsAt((await grow(cells, { orders })).model, 2)).toEqual([['medium'], ['high']]);
    await expect(grow({ size: ['low', 'odd'], y: [...'ab'] }, { orders })).rejects.toThrow(
      /lacks “odd”/,
    );
  });

  test('rare levels stay together', async () => {
    const cells = { kind: [...'pppqqqrs'], y: [...'aaabbbab'] };
    const { model } = await grow(cells, { poolBelow: 2, branching: 'multiway' });
    expect(levelsAt(model, 0)).toEqual([['p'], ['q'], ['r', 's']]);
    const { leaves } = predictTable(model, tableOf({ kind: ['s', 'q'] }));
    expect(Array.from(leaves, (leaf) => predictionOf(model, leaf))).toEqual(['a', 'b']);
  });
});
