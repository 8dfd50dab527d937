import { expect, test } from 'vitest';
import { differencesFrom } from '#renderer/parts/drawing/differences.ts';
import { balanced, byAge, byTown, leaf, modelOf } from '../../../shared/tree/model-of.ts';

const [no, yes] = [leaf(3, 1), leaf(1, 3)];
const between = (one, other) => Object.fromEntries(differencesFrom(one, other));

test('a tree does not differ from itself', () => {
  expect(between(modelOf(balanced(3)), modelOf(balanced(3)))).toEqual({});
});

test('places still match under a moved threshold', () => {
  const one = modelOf(byAge(30, no, byTown(no, yes)));
  const other = modelOf(byAge(35, no, byTown(yes, yes)));
  expect(between(one, other)).toEqual({ 0: 'cut', 3: 'answer' });
});

test('no place matches under another column', () => {
  const one = modelOf(byAge(30, no, byTown(no, yes)));
  const other = modelOf(byTown(yes, byTown(no, yes)));
  expect(between(one, other)).toEqual({ 0: 'column', 2: 'only' });
});

test('a split that faces a leaf is marked, and the leaf is not', () => {
  const larger = modelOf(byAge(30, no, byAge(50, no, yes)));
  const smaller = modelOf(byAge(30, no, yes));
  expect(between(larger, smaller)).toEqual({ 2: 'only' });
  expect(between(smaller, larger)).toEqual({});
});

test('groups of levels match in either order', () => {
  const swapped = modelOf(byTown(yes, no));
  swapped.tree.levels.set(1, [1]).set(2, [0]);
  expect(between(modelOf(byTown(no, yes)), swapped)).toEqual({});
});

test('means differ only beyond rounding', () => {
  const [one, other] = [
    [0, 0.3, 5],
    [0, 0.1 + 0.2, 6],
  ].map((means) => {
    const model = modelOf(byAge(30, no, yes));
    model.tree.prediction.set(means);
    return { ...model, target: { ...model.target, labels: null } };
  });
  expect(between(one, other)).toEqual({ 2: 'answer' });
});

test('regrouped levels pair off alike from either side', () => {
  const [one, other] = [modelOf(byTown(yes, no)), modelOf(byTown(no, yes))];
  one.tree.levels.set(1, [0, 1, 2]).set(2, [3]);
  other.tree.levels.set(1, [0, 3]).set(2, [1, 2]);
  expect(between(one, other)).toEqual({ 0: 'cut' });
  expect(between(other, one)).toEqual({ 0: 'cut' });
});
