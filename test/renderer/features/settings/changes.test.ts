import { expect, test } from 'vitest';
import {
  changeAlgorithm,
  changePruning,
  changeTarget,
  changeTask,
  changeThreshold,
  changeWeight,
  withMerged,
} from '#renderer/features/settings/changes.ts';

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

test('the new target loses its order and is no longer the weight', () => {
  const orders = [{ column: 'b', levels: ['x', 'y'] }];
  const settings = { target: 'a', weight: 'b', orders, minGain: 0.1, maxLeaves: 4 };
  expect(withTarget(settings, 'b')).toEqual({ target: 'b', maxLeaves: 4 });
});

test('regression takes neither C4.5 nor class weights', () => {
  const settings = { target: 'a', algorithm: 'c45', classWeight: 'balanced', weight: 'w' };
  expect({ ...settings, ...changeTask(settings, 'regression') }).toEqual({
    target: 'a',
    task: 'regression',
    weight: 'w',
  });
});

test('the weight column stops being a feature', () => {
  expect(changeWeight({ target: 'a', features: ['b', 'w'] }, 'w')).toEqual({
    weight: 'w',
    features: ['b'],
  });
});

test('merging a merged class takes in its members', () => {
  const step = withMerged(withMerged(undefined, 'ab', ['a', 'b']), 'abc', ['ab', 'c']);
  expect(step.groups).toEqual([{ name: 'abc', labels: ['a', 'b', 'c'] }]);
});

test('entering and leaving a search drops what the other side refuses', () => {
  const pruned = { target: 'a', maxLeaves: 6, prune: 0.01, minGain: 0.1 };
  const searched = { ...pruned, ...changeAlgorithm('search') };
  expect(searched).toEqual({ target: 'a', maxLeaves: 6, algorithm: 'search' });
  const left = { ...searched, objective: 'f1', budget: 2, effort: 5, ...changeAlgorithm('cart') };
  expect(left).toEqual({ target: 'a', maxLeaves: 6, algorithm: 'cart' });
});

test('an alpha takes along what cross-validation chose', () => {
  const choices = { criterion: 'entropy', classWeight: 'halfway' };
  const chosen = ['criterion', 'classWeight'];
  expect(changePruning({ ...choices, chosen }, 0.02)).toEqual({ ...choices, prune: 0.02 });
  expect(changePruning({ ...choices, chosen: [] }, 0.02)).toEqual({ prune: 0.02 });
});

test('leaves stay merged only for as long as the threshold is one picked by eye', () => {
  const recipe = { mergesLeaves: true };
  const byEye = changeThreshold({}, recipe, { kind: 'by-eye', share: 0.3 });
  expect(byEye.mergeLeaves).toBe(true);
  const best = { kind: 'best-f1' };
  expect({ ...byEye, ...changeThreshold(byEye, recipe, best) }).toEqual({ threshold: best });
});
