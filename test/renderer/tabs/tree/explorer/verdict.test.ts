import { expect, test } from 'vitest';
import { verdictOn } from '#renderer/tabs/tree/explorer/verdict.ts';

const split = (column, ...branches) => ({
  column,
  branches: branches.map(([no, yes]) => ({
    tally: { rows: no + yes, weight: no + yes, classes: [no, yes], mean: 0, variance: 0 },
  })),
});
const outlook = split('Outlook', [3, 2], [0, 4], [2, 3]);
const humidity = split('Humidity', [4, 3], [1, 6]);

test('the winner’s margin is over the runner-up, under the tree’s criterion', () => {
  expect(verdictOn(outlook, [outlook, humidity], 'entropy')).toEqual({
    kind: 'lead',
    other: 'Humidity',
    score: expect.closeTo(0.2467, 4),
    margin: expect.closeTo(0.0949, 4),
    gainsNothing: false,
  });
  expect(verdictOn(humidity, [outlook, humidity], 'gini').kind).toBe('behind');
});

test('the same branches in another order are a tie', () => {
  const twin = split('Twin', [2, 3], [3, 2], [0, 4]);
  expect(verdictOn(outlook, [outlook, twin, humidity], 'entropy').tied).toEqual(['Twin']);
});

test('the first split of XOR gains nothing', () => {
  const half = split('x', [1, 1], [1, 1]);
  expect(verdictOn(half, [half], 'gini')).toMatchObject({ kind: 'alone', gainsNothing: true });
});
