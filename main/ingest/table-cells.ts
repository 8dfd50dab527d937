import { levelAt } from '#main/engine/data/dictionary.ts';
import { isMissing, isNumeric, type Column, type Table } from '#main/engine/data/table.ts';
import { isoDate } from '#shared/formatting/dates.ts';
import type { Cell } from '#shared/model/dataset.ts';

export function cellAt(column: Column, row: number): Cell {
  if (isMissing(column, row)) return null;
  if (!isNumeric(column)) return levelAt(column.levels, column.codes[row]);
  return column.type === 'date' ? isoDate(column.values[row]) : column.values[row];
}

/** Stops at the table's last row. */
export function tableRows({ rows, columns }: Table, firstRow: number, count: number): Cell[][] {
  return Array.from({ length: Math.min(count, rows - firstRow) }, (_, offset) =>
    columns.map((column) => cellAt(column, firstRow + offset)),
  );
}
