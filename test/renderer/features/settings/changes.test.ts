import { expect, test } from 'vitest';
import { changeTarget, withMerged } from '#renderer/features/settings/changes.ts';

const withTarget = (settings, name, type = 'category') => ({
  ...settings,
  ...changeTarget(settings, { name, type }),
});

test('the new target is no longer among the columns that predict it', () => {
  expect(withTarget({ target: 'a', features: ['b', 'c'] }, 'b').features).toEqual(['c']);
  expect(withTarget({ target: 'a', features: ['b'] }, 'b').features).toBeUndefined();
});

test('the method and the limits carry over to another category', () => {
  const kept = { algorithm: 'id3', criterion: 'gain-ratio', maxDepth: 3, prune: 'none' };
  expect(withTarget({ target: 'a', ...kept }, 'b')).toEqual({ target: 'b', ...kept });
});

test('choices that may not fit a number are dropped', () => {
  const settings = { target: 'a', task: 'classification', algorithm: 'id3', prune: 0.01, seed: 4 };
  expect(withTarget(settings, 'b', 'number')).toEqual({ target: 'b', seed: 4 });
});

test('merging a merged class takes in its members', () => {
  const step = withMerged(withMerged(undefined, 'ab', ['a', 'b']), 'abc', ['ab', 'c']);
  expect(step.groups).toEqual([{ name: 'abc', labels: ['a', 'b', 'c'] }]);
});
