import { findColumn } from '#main/engine/data/table.ts';
import { offerEncodings } from '#main/ingest/encoding-offers.ts';
import { previewSource } from '#main/ingest/preview.ts';
import { profileColumn } from '#main/ingest/profile/profile-column.ts';
import { readSource } from '#main/ingest/read-table.ts';
import { tableRows } from '#main/ingest/table-cells.ts';
import type { ImportPreview } from '#shared/model/import-preview.ts';
import type { JobContext } from './job.ts';
import { readDataset, sourceOf, type ReadOrder, type TableBytes } from './read-job.ts';

const ROWS_SHOWN = 30;

async function preview(order: ReadOrder): Promise<ImportPreview> {
  const opening = await previewSource(await sourceOf(order.from), order.reading);
  const { table, format, reading, warnings, isWhole, sheets = [] } = opening;
  return {
    format,
    reading,
    columns: table.columns.map(({ name, type }) => ({ name, type })),
    firstRows: tableRows(table, 0, ROWS_SHOWN),
    rows: isWhole ? table.rows : null,
    sheets,
    warnings,
  };
}

async function readColumn(order: ReadOrder & { name: string }, context: JobContext) {
  const { table, warnings } = await readSource(await sourceOf(order.from), order.reading, context);
  const column = findColumn(table, order.name);
  return { column, profile: profileColumn(column), warnings };
}

export const importJobs = {
  read: readDataset,
  preview,
  readColumn,
  offerEncodings: async (from: TableBytes) => offerEncodings(await sourceOf(from)),
};
