import { expect, test } from 'vitest';
import { predictionBands, sharedScale } from '#shared/report/predictions.ts';
import { regressed } from './evaluations.ts';

test('one scale holds both the actual and the predicted values', () => {
  expect(sharedScale(regressed([3, 41], [-7, 20]).points).domain()).toEqual([-10, 50]);
});

test.each([0, 8, -1e20])('a constant target of %d still has room around it', (value) => {
  const [low, high] = sharedScale(regressed([value], [value]).points).domain();
  expect(low).toBeLessThan(value);
  expect(high).toBeGreaterThan(value);
});

test('the table form parts the rows into ten bands of rising actual value', () => {
  const actual = Array.from({ length: 20 }, (_, row) => 20 - row);
  const bands = predictionBands(
    regressed(
      actual,
      actual.map((value) => value * 2),
    ).points,
  );
  expect(bands).toHaveLength(10);
  expect(bands[0]).toEqual(['1 – 2', '2', '1.5', '3']);
  expect(bands[9]).toEqual(['19 – 20', '2', '19.5', '39']);
});
