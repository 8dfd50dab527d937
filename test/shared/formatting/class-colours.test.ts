import { expect, test } from 'vitest';
import { classColour } from '#shared/formatting/class-colours.ts';

test('forty classes get forty colours', () => {
  expect(new Set(Array.from({ length: 40 }, (_, index) => classColour(index))).size).toBe(40);
});

test('any class gets a plain hexadecimal colour', () => {
  for (let index = 0; index < 500; index++) expect(classColour(index)).toMatch(/^#[\da-f]{6}$/);
});
