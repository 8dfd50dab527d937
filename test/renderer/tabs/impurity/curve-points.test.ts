import { expect, test } from 'vitest';
import { pointOf, tellingClass } from '#renderer/tabs/impurity/curve-points.ts';
import { tallyOf } from '#shared/tree/nodes.ts';
import { byAge, leaf, modelOf } from '../../../shared/tree/model-of.ts';

const { tree } = modelOf(byAge(30, leaf(5, 4, 0), leaf(5, 2, 4)), ['a', 'b', 'c']);

test('a class is set against all the others', () => {
  expect(pointOf(tallyOf(tree, 0), 0)).toEqual({ share: 0.5, gini: 0.5, entropy: 1 });
});

test('the class shown first is the one that the split singles out, not the commonest', () => {
  expect(tellingClass(tree, 0)).toBe(2);
});
