import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '#shared/criteria/criterion.ts';
import { CLASS_CRITERIA, definitionOf } from '#shared/criteria/index.ts';

const amounts = fc.array(
  fc.nat(9000).map((count) => count / 2),
  { minLength: 2, maxLength: 5 },
);
const nodes = amounts.filter((classes) => sum(classes) > 0);

describe.each(CLASS_CRITERIA)('%s', (name) => {
  const { cost, impurity } = definitionOf(name);
  // Totals may lie anywhere in an array.
  const costOf = (classes) =>
    cost(Float64Array.of(NaN, 0, sum(classes), ...classes, NaN), 1, 2 + classes.length);

  test('its cost is the weight times its impurity', () =>
    fc.assert(
      fc.property(nodes, (classes) => {
        const weight = sum(classes);
        expect(costOf(classes)).toBeCloseTo(weight * impurity({ classes, weight }), 8);
      }),
      { seed: 1 },
    ));

  test('no rows, or rows of one class, cost nothing', () => {
    expect([costOf([0, 0]), costOf([0, 7])]).toEqual([0, 0]);
  });

  test('more rows never lower its cost, as the scan’s leaps assume', () =>
    fc.assert(
      fc.property(nodes, amounts, (classes, more) => {
        const larger = classes.map((amount, label) => amount + (more[label] ?? 0));
        expect(costOf(larger)).toBeGreaterThan(costOf(classes) - 1e-8);
      }),
      { seed: 1 },
    ));
});
