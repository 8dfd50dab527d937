import fc from 'fast-check';
import { expect, test } from 'vitest';
import { profileColumn } from '#main/ingest/profile-column.ts';
import { readCells } from './read-text.ts';

const profile = (values) =>
  profileColumn({ name: 'x', type: 'number', values: Float64Array.from(values) });

test('few numbers get a bin each', () => {
  expect(profile([3, NaN, 1, 1, 3])).toMatchObject({
    missing: 1,
    distinct: 2,
    range: { min: 1, max: 3, mean: 2 },
    histogram: [
      { from: 1, to: 1, rows: 2 },
      { from: 3, to: 3, rows: 2 },
    ],
  });
  expect(profile([NaN])).toMatchObject({ range: null, histogram: [] });
});

test('evenly spread whole numbers give level bins', () => {
  const { histogram } = profile(Array.from({ length: 20 }, (_, index) => index));
  expect(histogram.map(({ rows }) => rows)).toEqual(Array(10).fill(2));
});

test('the bins hold every value once, however large or close the values', () => {
  const values = fc.array(fc.oneof(fc.integer(), fc.double({ noDefaultInfinity: true })), {
    size: 'medium',
  });
  fc.assert(
    fc.property(values, (numbers) => {
      const { histogram, missing } = profile(numbers);
      expect(histogram.length).toBeLessThanOrEqual(16);
      expect(histogram.reduce((sum, { rows }) => sum + rows, missing)).toBe(numbers.length);
    }),
    { seed: 1 },
  );
});

test('levels are listed commonest first', async () => {
  const { table } = await readCells(['a', 'b', '', 'b']);
  expect(profileColumn(table.columns[0])).toMatchObject({
    missing: 1,
    topLevels: [
      { level: 'b', rows: 2 },
      { level: 'a', rows: 1 },
    ],
  });
});
