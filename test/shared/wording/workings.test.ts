import { expect, test } from 'vitest';
import {
  formatTerm,
  impurityTerms,
  signOfDifference,
  signOfRatio,
} from '#shared/wording/workings.ts';

test('an impurity opens into its own sum, without the classes that are absent', () => {
  const tally = { classes: [3, 0, 2] };
  expect(impurityTerms(tally, 'gini').join(' ')).toBe('1 − (3/5)² − (2/5)²');
  expect(impurityTerms(tally, 'entropy').join(' ')).toBe('− 3/5 × log₂(3/5) − 2/5 × log₂(2/5)');
});

test('a squared error is the squares about the mean, over the rows', () => {
  const tally = { mean: -2, variance: 1.5, weight: 4 };
  expect(impurityTerms(tally, 'squared-error').join(' ')).toBe('Σ(value + 2)² ÷ 4 = 6 ÷ 4');
});

test('a difference that rounding has nudged is marked as approximate', () => {
  expect(signOfDifference(0.45918, 0.34286, 'gini')).toBe('=');
  expect(signOfDifference(0.94029, 0.69354, 'entropy')).toBe('≈');
  expect(signOfRatio(0.24675, 1.57741)).toBe('≈');
  expect(signOfRatio(0.15184, 1)).toBe('=');
});

test('terms drop idle zeros, but a small gain is never shown as none', () => {
  const terms = [0.48, 0, 0.342857, 0.000123, 1e-17].map((value) => formatTerm(value, 'gini'));
  expect(terms).toEqual(['0.48', '0', '0.343', '0.00012', '0']);
});
