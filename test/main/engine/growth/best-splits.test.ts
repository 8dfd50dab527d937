import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { columnCurve } from '#main/engine/inspection/curve.ts';
import { rankSplits } from '#main/engine/inspection/rivals.ts';
import { prepareExperiment, rowsAt } from '#main/engine/validation/experiment.ts';
import { CLASS_CRITERIA } from '#shared/model/options.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { splitScore } from '#shared/tree/impurity.ts';
import { childrenOf, isLeaf } from '#shared/tree/nodes.ts';
import { bestScore, impurity, passes, score } from '../support/oracle.ts';
import { forAllCases, PLAIN } from '../support/random-cases.ts';
import { randomCells } from '../support/random-tables.ts';
import { contextOf, grow, tableOf } from '../support/tables.ts';

const EXACT = { algorithms: PLAIN, weightings: ['none', 'none', 'rows'] };

/** The best ratio over groups of levels is not found by ordering them, and so is not promised. */
const exactly = (settings) =>
  settings.criterion === 'gain-ratio' ? { ...settings, branching: 'multiway' } : settings;

async function expectBestSplits(cells, settings) {
  const { y, w: _, ...columns } = cells;
  const { model } = await grow(cells, settings);
  const { tree } = model;
  const rowsOf = [[...y.keys()]];
  for (let node = 0; node < tree.size; node++) {
    const rows = rowsOf[node];
    const targets = rows.map((row) => y[row]);
    expect(tree.rows[node]).toBe(rows.length);
    expect(tree.impurity[node]).toBeCloseTo(impurity(cells, rows, settings.criterion), 9);
    const best = Math.max(
      ...Object.values(columns).map((x) => bestScore(x, cells, rows, settings)),
    );
    expect(isLeaf(tree, node)).toBe(new Set(targets).size === 1 || best === -Infinity);
    if (isLeaf(tree, node)) continue;
    const { column, branches } = splitOf(model, node);
    const parts = branches.map((b) =>
      rows.filter((row) => passes(b.condition, columns[column][row])),
    );
    expect(parts.flat()).toHaveLength(rows.length);
    expect(score(cells, parts, settings.criterion)).toBeCloseTo(best, 9);
    childrenOf(tree, node).forEach((child, branch) => (rowsOf[child] = parts[branch]));
  }
}

test('every split gains as much as the best that brute force finds', () =>
  forAllCases(({ cells, settings }) => expectBestSplits(cells, exactly(settings)), {
    ...EXACT,
    runs: 150,
  }));

test('so do thresholds and multiway splits under a least leaf size', () =>
  forAllCases(
    ({ cells, settings }) =>
      expectBestSplits(cells, { ...settings, branching: 'multiway', minLeaf: 3 }),
    { ...EXACT, runs: 50 },
  ));

test('the explorer ranks each column by its best split, the tree’s own first', () =>
  forAllCases(
    async ({ cells, settings: drawn, seed }) => {
      const settings = exactly(drawn);
      const { model, settings: full } = await grow(cells, settings);
      const splits = [...model.tree.rows.keys()].filter((node) => !isLeaf(model.tree, node));
      fc.pre(splits.length > 0);
      const node = splits[seed % splits.length];
      const experiment = await prepareExperiment(tableOf(cells), full, contextOf());
      const rows = rowsAt(experiment, model, node);
      const { rivals, unsplittable } = await rankSplits(experiment, rows, serialExecutor);
      const conditions = ({ branches }) => branches.map(({ condition }) => condition);
      expect(conditions(rivals[0].best)).toEqual(conditions(splitOf(model, node)));
      expect(rivals.length + unsplittable.length).toBe(model.features.length);
      for (const { best } of rivals) {
        const wanted = bestScore(cells[best.column], cells, [...rows], settings);
        expect(splitScore(best.branches, settings.criterion)).toBeCloseTo(wanted, 9);
        if (best.branches[0].condition.test !== 'at-most') continue;
        const { points } = await columnCurve(experiment, { rows, shares: null }, best.column);
        expect(Math.max(...points.map((point) => point.score))).toBeCloseTo(wanted, 9);
      }
    },
    { ...EXACT, runs: 120 },
  ));

const LARGE_COLUMNS = ['amount', 'tiedAmount', 'count', 'level'].map((kind) => ({
  kind,
  gaps: 0.03,
}));

test.each(CLASS_CRITERIA.filter((name) => name !== 'gain-ratio').map((name, at) => [name, 2 + at]))(
  'leaping finds the cut that a look at every cut finds: %s',
  async (criterion, classes) => {
    const {
      x0,
      x1,
      y: noise,
    } = randomCells({ seed: 5, rows: 2500, columns: LARGE_COLUMNS, classes });
    const y = noise.map((label, row) =>
      row % 3 === 0 && x1[row] < 60 + x0[row] / 50 ? 'a' : label,
    );
    const settings = { criterion, branching: 'binary', maxDepth: 1 };
    const { branches } = splitOf((await grow({ x0, x1, y }, settings)).model, 0);
    const best = Math.max(...[x0, x1].map((x) => bestScore(x, { y }, [...y.keys()], settings)));
    expect(splitScore(branches, criterion)).toBeCloseTo(best, 12);
  },
);

test.each([
  ['regression', 0, {}],
  ['weighted classes', 3, { classWeight: 'balanced' }],
])('renumbering a large table’s subtrees changes nothing: %s', async (_, classes, more) => {
  const cells = randomCells({ seed: 6, rows: 120_000, columns: LARGE_COLUMNS, classes });
  const settings = { ...more, maxDepth: 9, minLeaf: 300 };
  // Growth best first never renumbers.
  const [renumbered, plain] = [
    await grow(cells, settings),
    await grow(cells, { ...settings, maxLeaves: 1e6 }),
  ];
  expect(renumbered.model.tree).toEqual(plain.model.tree);
});
