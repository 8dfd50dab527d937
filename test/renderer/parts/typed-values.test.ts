import { expect, test } from 'vitest';
import { readTypedDate, readTypedNumber } from '#renderer/parts/typed-values.ts';

test('a typed number is read only where it is plain', () => {
  expect([' 12.5', '-3e2', '1,200.5', '.5'].map(readTypedNumber)).toEqual([
    12.5, -300, 1200.5, 0.5,
  ]);
  for (const typed of ['1,5', '0,500', '0x10', '1e999', '12 kg', ''])
    expect(readTypedNumber(typed)).toBeNaN();
});

test('a typed date is taken as UTC, and must be in the calendar', () => {
  expect(readTypedDate('2024-02-29 13:05')).toBe(Date.UTC(2024, 1, 29, 13, 5));
  for (const typed of ['2023-02-29', '03/04/2024', '2024']) expect(readTypedDate(typed)).toBeNaN();
});
