import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowSorter } from '#main/engine/data/sort-rows.ts';

const anyValues = fc.oneof(
  fc.array(fc.double(), { maxLength: 200, size: 'max' }),
  // Few decimals, over a narrow and a wide range.
  ...[5000, 2 ** 30].map((max) =>
    fc.array(
      fc.option(
        fc.integer({ min: -max, max }).map((whole) => whole / 100),
        { nil: NaN },
      ),
    ),
  ),
  // Long runs that differ only in their last bits, on both sides of zero.
  fc.array(
    fc.tuple(fc.constantFrom(1.7e12, -1.7e12), fc.nat(5000)).map(([base, step]) => base + step),
    { minLength: 150, maxLength: 300 },
  ),
);

test('rows come out in the order of their values, the missing last', () => {
  fc.assert(
    fc.property(anyValues, (cells) => {
      const values = Float64Array.from(cells, (cell) => cell + 0);
      const order = new Uint32Array(values.length);
      new RowSorter(values.length).sort(values, order);
      expect(new Set(order).size).toBe(values.length);
      expect(Float64Array.from(order, (row) => values[row])).toEqual(values.toSorted());
    }),
    { seed: 1, numRuns: 200 },
  );
});
