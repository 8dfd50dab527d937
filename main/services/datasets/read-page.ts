import { cellAt } from '#main/ingest/table-cells.ts';
import type { Handler } from '../context.ts';
import { rowsOfPage } from '../rows/select-rows.ts';
import { loadColumns } from './load-table.ts';

export const readPage: Handler<'datasets.page'> = async (page, context) => {
  const { rows, columnCount } = context.workspace.datasets.get(page.id);
  const length = Math.min(page.columnCount, columnCount - page.firstColumn);
  const positions = Array.from({ length }, (_, offset) => page.firstColumn + offset);
  const columns = await loadColumns(context, page.id, positions);
  const shown = await rowsOfPage(context, page, rows);
  return shown.map((row) => columns.map((column) => cellAt(column, row)));
};
