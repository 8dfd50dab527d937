import { levelAt } from '#main/engine/data/dictionary.ts';
import { isMissing, isNumeric, type Column, type Table } from '#main/engine/data/table.ts';
import { valueText } from '#shared/model/columns.ts';
import type { Cell } from '#shared/model/dataset.ts';

export function cellAt(column: Column, row: number): Cell {
  if (isMissing(column, row)) return null;
  if (!isNumeric(column)) return levelAt(column.levels, column.codes[row]);
  const value = column.values[row];
  // JSON has no infinity.
  return column.type === 'number' && Number.isFinite(value) ? value : valueText(value, column.type);
}

/** Stops at the table's last row. */
export function tableRows({ rows, columns }: Table, firstRow: number, count: number): Cell[][] {
  return Array.from({ length: Math.min(count, rows - firstRow) }, (_, offset) =>
    columns.map((column) => cellAt(column, firstRow + offset)),
  );
}
