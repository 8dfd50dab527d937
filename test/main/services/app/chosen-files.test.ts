import { expect, test } from 'vitest';
import { ChosenFiles } from '#main/services/chosen-files.ts';

test('only a token that was given out leads to a path', () => {
  const files = new ChosenFiles(() => {});
  const { token, name } = files.choose('/tables/sales.csv');
  expect([name, files.pathOf(token)]).toEqual(['sales.csv', '/tables/sales.csv']);
  expect(() => files.pathOf('/tables/sales.csv')).toThrow('not a file on this computer');
});

test('files wait until the window asks, and are announced from then on', () => {
  const announced = [];
  const files = new ChosenFiles(({ name }) => announced.push(name));
  files.handOver('/early.csv');
  expect(files.takeWaiting()).toMatchObject([{ name: 'early.csv' }]);
  files.handOver('/late.csv');
  expect(files.takeWaiting()).toEqual([]);
  expect(announced).toEqual(['late.csv']);
});
