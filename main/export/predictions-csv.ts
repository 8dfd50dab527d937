import Papa from 'papaparse';
import { levelAt } from '#main/engine/table/dictionary.ts';
import { isMissing, isNumeric, type Column, type Table } from '#main/engine/table/table.ts';
import type { Model } from '#shared/model/tree.ts';
import { predictionOf, tallyOf } from '#shared/tree/nodes.ts';

/** What a spreadsheet would run. A signed number is not a formula, and stays a number. */
const FORMULA = /^(?![-+][\d.,]+(?:e[-+]?\d+)?%?$)[-+=@\t\r]/i;

/** The table's rows, each with its prediction, class probabilities and leaf. */
export function predictionsCsv(model: Model, table: Table, leaves: Int32Array): string {
  const names = new Set(table.columns.map(({ name }) => name));
  const probabilities = model.target.labels?.map((label) => `probability_${label}`) ?? [];
  for (const wanted of ['prediction', ...probabilities, 'leaf']) {
    let name = wanted;
    for (let count = 2; names.has(name); count++) name = `${wanted}_${count}`;
    names.add(name);
  }
  const rows = Array.from(leaves, (leaf, row) => {
    const { classes, weight } = tallyOf(model.tree, leaf);
    const cells = table.columns.map((column) => cellOf(column, row));
    return [...cells, predictionOf(model, leaf), ...classes.map((total) => total / weight), leaf];
  });
  return Papa.unparse([[...names], ...rows], { escapeFormulae: FORMULA, newline: '\n' });
}

function cellOf(column: Column, row: number): string | number {
  if (isMissing(column, row)) return '';
  return isNumeric(column) ? column.values[row] : levelAt(column.levels, column.codes[row]);
}
