import { describe, expect, test } from 'vitest';
import { train } from '#main/engine/train.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { leafCount, stopReasonOf, treeDepth } from '#shared/tree/nodes.ts';
import { randomOf } from './support/random-tables.ts';
import { contextOf, grow, tableOf, times } from './support/tables.ts';

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

describe('growth', () => {
  test('a tie goes to the earlier column, then the lower threshold', async () => {
    const x = [1, 2, 3];
    const { model } = await grow({ q: x, p: x, y: ['a', 'b', 'a'] });
    expect(splitOf(model, 0).branches[0].condition).toMatchObject({ column: 'q', threshold: 1.5 });
  });

  test('neighbouring and huge doubles are parted', async () => {
    for (const x of [
      [1, 1 + 2 ** -52],
      [1.6e308, 1.7e308],
      [0, 5e-324],
    ]) {
      expect((await grow({ x, y: ['a', 'b'] })).training.metrics.accuracy).toBe(1);
    }
  });

  test('one rare row among very many is cut off exactly', async () => {
    const x = times(200_000, (row) => row / 2);
    const y = x.map((value) => (value === 40_000 ? 'rare' : 'usual'));
    expect(leafCount((await grow({ x, y })).model.tree)).toBe(3);
  });

  test('a leaf says why it stopped', async () => {
    const stopOf = async (x, y, settings) =>
      stopReasonOf((await grow({ x, y }, settings)).model.tree, 0);
    expect(await stopOf([1, 2], ['a', 'a'])).toBe('pure');
    expect(await stopOf([1, 1], ['a', 'b'])).toBe('no-split');
    expect(await stopOf([1, 2], ['a', 'b'], { maxDepth: 0 })).toBe('max-depth');
    expect(await stopOf([1, 2], ['a', 'b'], { minLeaf: 2 })).toBe('min-leaf');
  });

  test('a tree thousands of levels deep needs no stack', async () => {
    const cells = { x: times(4000, (row) => row), y: times(4000, (row) => 'ab'[row % 2]) };
    const { model, training } = await grow(cells, { prune: 1e-9 });
    expect(treeDepth(model.tree)).toBe(3999);
    expect(training.metrics.accuracy).toBe(1);
  });
});

describe('scoring on unseen rows', () => {
  const { next } = randomOf(8);
  const noise = {
    p: times(600, next),
    q: times(600, next),
    y: times(600, () => 'ab'[Math.round(next())]),
  };

  test('noise is scored as noise, though the tree has learnt it by heart', async () => {
    const { training, validation } = await grow(noise, { validation: { kind: 'auto' } });
    expect(training.metrics.accuracy).toBe(1);
    expect(validation.metrics.rows).toBe(600);
    expect(validation.metrics.accuracy).toBeLessThan(0.57);
  });

  test('the seed fixes the folds', async () => {
    const matrix = async (seed) =>
      (await grow(noise, { seed, validation: { kind: 'auto' } })).validation;
    expect(await matrix(1)).toEqual(await matrix(1));
    expect(await matrix(1)).not.toEqual(await matrix(2));
  });

  test('a hold-out takes its share of each class, and the tree grows on the rest', async () => {
    const cells = { x: times(100, next), y: times(100, (row) => (row < 20 ? 'few' : 'many')) };
    const { model, validation } = await grow(cells, {
      validation: { kind: 'holdout', share: 0.25 },
    });
    expect(validation.metrics.classes.map(({ support }) => support)).toEqual([5, 20]);
    expect(model.tree.rows[0]).toBe(75);
  });
});

describe('warnings and refusals', () => {
  test('identifiers are left out unless asked for', async () => {
    const table = tableOf({
      serial: times(60, (row) => 1060 - row),
      name: times(60, (row) => `name ${row}`),
      size: times(60, (row) => row * 3),
      y: times(60, (row) => 'ab'[row % 2]),
    });
    const trained = await train(table, { target: 'y' }, contextOf());
    expect(trained.model.features.map(({ name }) => name)).toEqual(['size']);
    expect(trained.warnings).toEqual([
      { code: 'identifier', params: { columns: ['serial', 'name'] } },
      expect.objectContaining({ code: 'no-better' }),
    ]);
    const asked = await train(table, { target: 'y', features: ['serial'] }, contextOf());
    expect(asked.model.features.map(({ name }) => name)).toEqual(['serial']);
  });

  test('dropped rows, a constant target and a rare class are only warnings', async () => {
    expect(codesOf(await grow({ x: [1, 2, 3], y: ['a', null, 'a'] }))).toEqual([
      'rows-dropped',
      'constant-target',
    ]);
    const rare = await grow(
      { x: [1, 2, 3, 4, 5], y: [...'aabbc'] },
      { validation: { kind: 'folds', folds: 2 } },
    );
    expect(rare.warnings).toEqual([
      { code: 'rare-class', params: { labels: ['c'], fewest: 1, folds: 2 } },
      expect.objectContaining({ code: 'wide-gap' }),
    ]);
  });

  test('a single row grows a leaf, with nothing to score it on', async () => {
    const trained = await train(tableOf({ x: [1], y: ['a'] }), { target: 'y' }, contextOf());
    expect([trained.model.tree.size, trained.validation]).toEqual([1, null]);
  });

  test.each([
    [{ x: [1, 2], y: [null, null] }, {}, /“y” has no values/],
    [{ x: [1, 2], y: ['a', 'b'] }, { task: 'regression' }, /Regression needs numbers/],
    [{ x: [1, 2], y: [0.5, 1] }, { criterion: 'gini' }, /set the task to classification/],
    [{ x: [1, 2], y: ['a', 'b'] }, { features: ['y'] }, /is the target/],
    [{ x: [1, 2], y: ['a', 'b'] }, { ignore: ['x'] }, /No column is left/],
    [{ size: [1, 2], y: ['a', 'b'] }, { features: ['Sise'] }, /Did you mean “size”/],
    [{ x: times(1001, String), y: times(1001, String) }, {}, /more than 1,000 classes/],
  ])('refusal %# names its cause', async (cells, settings, message) => {
    await expect(grow(cells, settings)).rejects.toThrow(message);
  });
});
