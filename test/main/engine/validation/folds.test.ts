import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classSizes } from '#main/engine/data/training-set.ts';
import { pairedChange } from '#main/engine/metrics/paired.ts';
import { prepareExperiment } from '#main/engine/validation/experiment.ts';
import { makeFolds } from '#main/engine/validation/folds.ts';
import { editingHoldout } from '#shared/model/settings.ts';
import { contextOf, tableOf, times } from '../support/tables.ts';

const experimentOf = (cells, settings) =>
  prepareExperiment(tableOf(cells), { target: 'y', ...settings }, contextOf());
const withKey = (key) => ({
  key,
  x: key.map((_, row) => row % 7),
  y: key.map((_, row) => 'ab'[row % 2]),
});

test('no group is on both sides of a fold, an inner fold or a hold-out, and no side is empty', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(12), { maxLength: 80 }),
      fc.constantFrom({ kind: 'auto' }, { kind: 'holdout', share: 0.05 }),
      async (more, validation) => {
        const key = [0, 1, 2, 3, ...more];
        const { data, scheme } = await experimentOf(withKey(key), { group: 'key', validation });
        for (const { grown, scored } of [...scheme.folds, ...makeFolds(data, scheme.grown, 5, 0)]) {
          const seen = new Set(Array.from(grown, (row) => key[row]));
          expect(Math.min(grown.length, scored.length)).toBeGreaterThan(0);
          expect(scored.some((row) => seen.has(key[row]))).toBe(false);
        }
      },
    ),
    { seed: 1 },
  ));

test('a rare class’s groups are spread over the folds, and the group is no feature', async () => {
  const key = times(200, (row) => `c${row >> 2}`);
  const cells = { ...withKey(key), y: times(200, (row) => (row < 20 ? 'rare' : 'usual')) };
  const { data, scheme, features } = await experimentOf(cells, { group: 'key' });
  const sizes = scheme.folds.map(({ scored }) => [...classSizes(data, scored)]);
  expect(sizes).toEqual(times(5, () => [4, 36]));
  expect(features.map(({ name }) => name)).toEqual(['x']);
  expect((await experimentOf(cells, { group: 'key', features: ['key'] })).features).toHaveLength(1);
});

test('the latest rows are held out, equal times together, and undated rows left out', async () => {
  const cells = withKey([5, 1, 9, 5, 2, null, 3, 5, 1, 2, 0]);
  const { scheme, warnings } = await experimentOf(cells, {
    time: 'key',
    validation: { kind: 'holdout', share: 0.3 },
  });
  expect([...scheme.folds[0].scored]).toEqual([0, 2, 3, 7]);
  expect(scheme.grown).toHaveLength(6);
  expect(scheme.on.by).toEqual({ time: 'key', since: '5' });
  expect(warnings).toEqual([{ code: 'rows-not-dealt', params: { column: 'key', count: 1 } }]);
});

test('test rows are later than validation rows', async () => {
  const cells = withKey(times(10, (row) => row));
  const { scheme } = await experimentOf(cells, {
    time: 'key',
    validation: editingHoldout(0.2, 0.2),
  });
  expect([...scheme.folds[0].scored, ...scheme.sealed]).toEqual([6, 7, 8, 9]);
});

test.each([
  ['too-few-groups', [1, 1, 1], { group: 'key' }],
  ['too-few-times', [1, 1, 1], { time: 'key' }],
  ['time-not-ordered', ['a', 'b'], { time: 'key' }],
  ['time-needs-holdout', [1, 2], { time: 'key', validation: { kind: 'folds', folds: 2 } }],
  ['group-and-time', [1, 2], { group: 'key', time: 'x' }],
  ['dealt-by-target', [1, 2], { group: 'y' }],
])('refuses with %s', async (code, key, settings) => {
  await expect(experimentOf(withKey(key), settings)).rejects.toMatchObject({ problem: { code } });
});

test('copies of a group’s rows do not make a difference surer', () => {
  const rows = Uint32Array.from(times(400, (row) => row));
  const groups = { codes: Int32Array.from(rows, (row) => row % 20) };
  const truth = { names: ['a', 'b'], codes: Uint16Array.from(rows, (row) => row % 2) };
  const wrongIn = (count) => Float64Array.from(rows, (row) => (row + +(row % 20 < count)) % 2);
  expect(pairedChange(truth, rows, wrongIn(3), wrongIn(2)).verdict).toBe('better');
  expect(pairedChange(truth, rows, wrongIn(3), wrongIn(2), groups).verdict).toBe('unclear');
});
