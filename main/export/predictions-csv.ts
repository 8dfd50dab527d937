import type { Predictions } from '#main/engine/predict/predict.ts';
import { levelAt } from '#main/engine/table/dictionary.ts';
import { isMissing, isNumeric, type Column, type Table } from '#main/engine/table/table.ts';
import type { Model } from '#shared/model/tree.ts';
import { csvLines } from './csv-lines.ts';

/** The table's rows, each with its prediction, class probabilities and leaf. */
export function predictionsCsv(model: Model, table: Table, predicted: Predictions): string {
  const names = new Set(table.columns.map(({ name }) => name));
  const probabilities = model.target.labels?.map((label) => `probability_${label}`) ?? [];
  for (const wanted of ['prediction', ...probabilities, 'leaf']) {
    let name = wanted;
    for (let count = 2; names.has(name); count++) name = `${wanted}_${count}`;
    names.add(name);
  }
  const rows = predicted.answers.map((answer, row) => {
    const { classCount } = model.tree;
    const shares = predicted.probabilities.subarray(row * classCount, (row + 1) * classCount);
    const cells = table.columns.map((column) => cellOf(column, row));
    return [...cells, answer, ...shares, predicted.leaves[row]];
  });
  return csvLines([[...names], ...rows], '\n');
}

function cellOf(column: Column, row: number): string | number {
  if (isMissing(column, row)) return '';
  return isNumeric(column) ? column.values[row] : levelAt(column.levels, column.codes[row]);
}
