import { expect, test } from 'vitest';
import { shuffledPositions } from '#main/engine/data/random.ts';
import { predictTable } from '#main/engine/model/predict.ts';
import { readModel, writeModel } from '#main/export/model-file.ts';
import { forAllCases } from './support/random-tables.ts';
import { grow, pickRows, shapeOf, tableOf } from './support/tables.ts';

test('shuffling the rows leaves the tree the same', () =>
  forAllCases(async ({ cells, settings, seed }) => {
    const shuffled = pickRows(cells, [...shuffledPositions(cells.y.length, seed)]);
    const [tree, again] = [await grow(cells, settings), await grow(shuffled, settings)];
    expect(shapeOf(again.model)).toEqual(shapeOf(tree.model));
  }));

test('rescaling a column sends every row to the same leaf', () =>
  forAllCases(async ({ cells, settings }) => {
    const x0 = cells.x0.map((cell) => (typeof cell === 'number' ? cell * 1e-9 + 3 : cell));
    const leaves = async (some) =>
      predictTable((await grow(some, settings)).model, tableOf(some)).leaves;
    expect(await leaves({ ...cells, x0 })).toEqual(await leaves(cells));
  }));

test('shifting a regression target leaves the tree the same', () =>
  forAllCases(async ({ cells, settings }) => {
    if (settings.task !== 'regression') return;
    const shifted = { ...cells, y: cells.y.map((amount) => amount + 1e9) };
    const [tree, again] = [await grow(cells, settings), await grow(shifted, settings)];
    expect(shapeOf(again.model)).toEqual(shapeOf(tree.model));
  }, 300));

test('a saved model is the live one', () =>
  forAllCases(async ({ cells, settings }) => {
    const { model } = await grow(cells, settings);
    expect(readModel(writeModel(model), 'm.json')).toEqual(model);
  }));
