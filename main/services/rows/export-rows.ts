import { basename } from 'node:path';
import { allRows } from '#main/engine/data/rows.ts';
import type { Table } from '#main/engine/data/table.ts';
import { csvLines } from '#main/export/csv-lines.ts';
import { writeWhole } from '#main/export/write-whole.ts';
import { askToSave } from '../app/ask-to-save.ts';
import type { Context, Handler } from '../context.ts';
import { loadTable } from '../datasets/load-table.ts';
import { selectRows } from './select-rows.ts';

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const NEWLINE = '\r\n';
const CELLS_PER_BATCH = 200_000;

export const exportRows: Handler<'rows.export'> = async ({ id, source, dialog }, context) => {
  const path = await askToSave(context, {
    title: dialog.title,
    defaultName: `${dialog.stem}.csv`,
    filters: [{ name: 'CSV', extensions: ['csv'] }],
  });
  if (path === null) return null;
  const table = await loadTable(context, id);
  const rows = (await selectRows(context, id, source)) ?? allRows(table.rows);
  await writeWhole(path, csvBatches(context, table, rows));
  return { fileName: basename(path), rows: rows.length };
};

async function* csvBatches(context: Context, table: Table, rows: Uint32Array) {
  yield BYTE_ORDER_MARK + csvLines([table.columns.map(({ name }) => name)], NEWLINE) + NEWLINE;
  const size = Math.ceil(CELLS_PER_BATCH / table.columns.length);
  for (let first = 0; first < rows.length; first += size) {
    context.onProgress({ phase: 'saving', fraction: first / rows.length });
    const batch = rows.subarray(first, first + size);
    yield (await context.run('rowsAsCsv', { table, rows: batch, newline: NEWLINE })) + NEWLINE;
  }
}
