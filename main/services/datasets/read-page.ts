import { tableRows } from '#main/ingest/table-cells.ts';
import type { Handler } from '../context.ts';
import { loadColumns } from './load-table.ts';

export const readPage: Handler<'datasets.page'> = async (page, context) => {
  const { rows, columnCount } = context.workspace.datasets.get(page.id);
  const length = Math.min(page.columnCount, columnCount - page.firstColumn);
  const positions = Array.from({ length }, (_, offset) => page.firstColumn + offset);
  const columns = await loadColumns(context, page.id, positions);
  return tableRows({ rows, columns }, page.firstRow, page.rowCount);
};
