import { expect, test } from 'vitest';
import { nearestCut, stepCut } from '#renderer/tabs/tree/editing/cuts.ts';

const cuts = [1.5, 2.5, 7].map((threshold) => ({ threshold, score: 0 }));

test.each([
  [-4, 1.5],
  [4, 2.5],
  [5, 7],
])('a pointer at %d snaps to the cut at %d', (value, threshold) => {
  expect(nearestCut(cuts, value).threshold).toBe(threshold);
});

test.each([
  [2.5, 1, 7],
  [2.5, -1, 1.5],
  [2, 1, 2.5],
  [2, -1, 1.5],
  [7, 1, 7],
  [99, -1, 7],
  [7, -Infinity, 1.5],
])('from %d, %d steps lead to %d', (value, steps, threshold) => {
  expect(stepCut(cuts, value, steps).threshold).toBe(threshold);
});
