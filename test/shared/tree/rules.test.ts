import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '#shared/i18n/en/index.ts';
import { mergeConditions, ruleOf } from '#shared/tree/rules.ts';
import { formatRule } from '#shared/wording/rules.ts';
import { byAge, byTown, leaf, modelOf } from './model-of.ts';

const age = (test, threshold, orMissing = false) => ({
  column: 'Age',
  type: 'number',
  test,
  threshold,
  orMissing,
});
const town = (levels, orMissing = false) => ({
  column: 'Town',
  type: 'category',
  test: 'in',
  levels,
  orMissing,
});
const worded = (...conditions) => formatRule(en, mergeConditions(conditions));

test('a node’s rule merges its path column by column', () => {
  const adults = byTown(byAge(35, leaf(3, 0), leaf(0, 2)), leaf(1, 1));
  const model = modelOf(byAge(18, leaf(4, 0), adults));
  expect(formatRule(en, ruleOf(model, 0))).toBe('All rows');
  expect(formatRule(en, ruleOf(model, 5))).toBe('18 < Age ≤ 35 and Town is T0');
  expect(formatRule(en, ruleOf(model, 6))).toBe('Age > 35 and Town is T0');
});

test('levels narrow to those that pass every step', () => {
  expect(worded(town(['A', 'B', 'C']), town(['B', 'C', 'D']))).toBe('Town is one of B, C');
  expect(worded(town(['A'], true), town(['B'], true))).toBe('Town is missing');
});

test('“or missing” is bracketed among other clauses', () => {
  expect(worded(age('above', 6.5, true))).toBe('Age > 6.5 or missing');
  expect(worded(town(['A']), age('above', 6.5, true))).toBe('Town is A and (Age > 6.5 or missing)');
});

test('a range of dates is written as dates', () => {
  const day = (test, iso) => ({ ...age(test, Date.parse(iso)), column: 'Day', type: 'date' });
  expect(worded(day('above', '2020-01-01'), day('at-most', '2020-03-01'))).toBe(
    '2020-01-01 < Day ≤ 2020-03-01',
  );
});

function passes(clause, value) {
  if (value === null) return clause.orMissing || clause.test === 'missing';
  if (clause.test === 'between') return value > clause.above && value <= clause.atMost;
  if (clause.test === 'above') return value > clause.threshold;
  if (clause.test === 'at-most') return value <= clause.threshold;
  return clause.test === 'present';
}

test('a merged clause admits exactly the values that its conditions all admit', () => {
  const condition = fc.oneof(
    fc.tuple(fc.constantFrom('above', 'at-most'), fc.nat(9), fc.boolean()),
    fc.tuple(fc.constantFrom('present', 'missing')),
  );
  fc.assert(
    fc.property(fc.array(condition, { minLength: 1 }), fc.option(fc.nat(10)), (parts, value) => {
      const conditions = parts.map((part) => age(...part));
      const admitsAny = (one) => conditions.every((each) => passes(each, one));
      // A path in a tree always admits some row.
      fc.pre([null, ...Array(11).keys()].some(admitsAny));
      expect(passes(mergeConditions(conditions)[0], value)).toBe(admitsAny(value));
    }),
    { seed: 1, numRuns: 500 },
  );
});
