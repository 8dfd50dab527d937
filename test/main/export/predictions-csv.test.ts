import { expect, test } from 'vitest';
import { predictTable } from '#main/engine/model/predict.ts';
import { predictionLines, predictionsHeader } from '#main/export/csv.ts';
import { en } from '#shared/i18n/en/index.ts';
import { grow, tableOf } from '../engine/support/tables.ts';

test('text cannot become a formula, numbers stay numbers, and no column is overwritten', async () => {
  const { model } = await grow({ '=x': [1, 2], y: ['=A1', 'b'] });
  const predicted = predictTable(model, tableOf({ '=x': [1, 2] }));
  const cells = [
    ['1', ' @sum'],
    ['2.0', '-2.5'],
  ];
  expect(predictionsHeader(model, ['=x', 'leaf'])).toBe(
    `"'=x",leaf,prediction,probability_=A1,probability_b,leaf_2,rule\n`,
  );
  expect([...predictionLines(model, en)(cells, predicted)].join('').split('\n')).toEqual([
    `1,"' @sum","'=A1",1,0,1,"'=x ≤ 1.5"`,
    `2.0,-2.5,b,0,1,2,"'=x > 1.5"`,
    '',
  ]);
});
