import { expect, test } from 'vitest';
import { firstDifference } from '#renderer/tabs/impurity/first-difference.ts';
import { byAge, leaf, modelOf } from '../../../shared/tree/model-of.ts';

const withSecondBranch = (branch) => modelOf(byAge(30, leaf(4, 0), branch));
const cutAt = (age) => withSecondBranch(byAge(age, leaf(0, 3), leaf(2, 1)));

test('equal trees have no difference', () => {
  expect(firstDifference(cutAt(50), cutAt(50))).toBeNull();
});

test('trees differ at another threshold, or where only one of them splits', () => {
  expect(firstDifference(cutAt(50), cutAt(60))).toBe(2);
  expect(firstDifference(cutAt(50), withSecondBranch(leaf(2, 4)))).toBe(2);
  expect(firstDifference(modelOf(leaf(6, 4)), cutAt(50))).toBe(0);
});
