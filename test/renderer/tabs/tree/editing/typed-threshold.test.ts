import { expect, test } from 'vitest';
import { parseThreshold } from '#renderer/tabs/tree/editing/typed-threshold.ts';

test.each([
  [' 12 ', 'number', 12],
  ['-.5', 'number', -0.5],
  ['1,200.5', 'number', 1200.5],
  ['1e-7', 'number', 1e-7],
  ['1,5', 'number', null],
  ['0,125', 'number', null],
  ['', 'number', null],
  ['1e999', 'number', null],
  ['2020-01-31', 'date', Date.UTC(2020, 0, 31)],
  ['2020-01-31T12:30:00', 'date', Date.UTC(2020, 0, 31, 12, 30)],
  ['2021-02-30', 'date', null],
  ['2020', 'date', null],
])('“%s” typed for a %s is %s', (typed, type, value) => {
  expect(parseThreshold(typed, type)).toBe(value);
});
