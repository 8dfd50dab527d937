import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shuffledPositions } from '#main/engine/data/random.ts';
import { predictTable } from '#main/engine/model/predict.ts';
import { readModel, writeModel } from '#main/export/model-file.ts';
import { forAllCases, GREEDY, PLAIN } from './support/random-cases.ts';
import { grow, pickRows, shapeOf, tableOf } from './support/tables.ts';

test('shuffling the rows leaves the tree the same', () =>
  forAllCases(
    async ({ cells, settings, seed }) => {
      const shuffled = pickRows(cells, [...shuffledPositions(cells.y.length, seed)]);
      const [tree, again] = [await grow(cells, settings), await grow(shuffled, settings)];
      expect(shapeOf(again.model)).toEqual(shapeOf(tree.model));
    },
    { algorithms: GREEDY },
  ));

test('rescaling the numbers sends every row to the same leaf', () =>
  forAllCases(
    async ({ cells, settings }) => {
      const rescale = (cell) => (typeof cell === 'number' ? cell * 1e-9 + 3 : cell);
      const names = Object.keys(cells).filter((name) => name.startsWith('x'));
      const rescaled = Object.fromEntries(names.map((name) => [name, cells[name].map(rescale)]));
      fc.pre(names.some((name) => typeof cells[name][0] === 'number'));
      const leaves = async (some) =>
        predictTable((await grow(some, settings)).model, tableOf(some)).leaves;
      expect(await leaves({ ...cells, ...rescaled })).toEqual(await leaves(cells));
    },
    { algorithms: GREEDY },
  ));

test('shifting a regression target leaves the tree the same', () =>
  forAllCases(
    async ({ cells, settings }) => {
      const shifted = { ...cells, y: cells.y.map((amount) => amount + 1e9) };
      const [tree, again] = [await grow(cells, settings), await grow(shifted, settings)];
      expect(shapeOf(again.model)).toEqual(shapeOf(tree.model));
    },
    { algorithms: PLAIN, classes: [0], runs: 60 },
  ));

test('a saved model is the live one', () =>
  forAllCases(async ({ cells, settings }) => {
    const { model } = await grow(cells, settings);
    expect(readModel(writeModel(model), 'm.json')).toEqual(model);
  }));
