import { expect, test } from 'vitest';
import { predictTable } from '#main/engine/predict/predict.ts';
import { predictionsCsv } from '#main/export/predictions-csv.ts';
import { grow, tableOf } from '../engine/support/tables.ts';

test('text cannot become a formula, numbers stay numbers, and no column is overwritten', async () => {
  const { model } = await grow({ x: [1, 2], y: ['=A1', 'b'] });
  const table = tableOf({ x: [1, 2], leaf: ['@sum', '-2.5'] });
  expect(predictionsCsv(model, table, predictTable(model, table)).split('\n')).toEqual([
    'x,leaf,prediction,probability_=A1,probability_b,leaf_2',
    `1,"'@sum","'=A1",1,0,1`,
    '2,-2.5,b,0,1,2',
  ]);
});
