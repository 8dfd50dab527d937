import { searchLevels, filterRows } from '#main/engine/data/filter-rows.ts';
import { orderRows } from '#main/engine/data/order-rows.ts';
import { allRows } from '#main/engine/data/rows.ts';
import type { Column, Table } from '#main/engine/data/table.ts';
import { profileRows } from '#main/engine/inspection/profile-rows.ts';
import { csvLines } from '#main/export/csv-lines.ts';
import { cellAt } from '#main/ingest/table-cells.ts';
import type { Filter } from '#shared/model/steps.ts';

interface SortOrder {
  /** Holds the one column to sort by. */
  table: Table;
  rows: Uint32Array | null;
  descending: boolean;
}

export const rowJobs = {
  filterRows: ({ table, where }: { table: Table; where: Filter[] }) => filterRows(table, where),
  orderRows: ({ table, rows, descending }: SortOrder) =>
    orderRows(table.columns[0], rows ?? allRows(table.rows), descending),
  profileRows,
  rowsAsCsv: ({ table, rows, newline }: { table: Table; rows: Uint32Array; newline: string }) =>
    csvLines(
      Array.from(rows, (row) => table.columns.map((column) => cellAt(column, row))),
      newline,
    ),
  searchLevels: ({ column, search }: { column: Column; search: string }) =>
    searchLevels(column, search),
};
