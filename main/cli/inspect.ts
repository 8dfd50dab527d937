import { Command } from 'commander';
import { profileColumn } from '#main/ingest/profile.ts';
import { tableRows } from '#main/ingest/table-cells.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import { en } from '#shared/i18n/en/index.ts';
import type { Cell, ColumnProfile } from '#shared/model/dataset.ts';
import { alignedTable, printResult, type OutputFlags } from './output.ts';
import { checkOutputs } from './outputs.ts';
import { addReadingOptions, parseCount, readInput, type ReadingFlags } from './reading-options.ts';

const HEAD_ROWS = 10;
const WIDEST_CELL = 40;

interface InspectFlags extends ReadingFlags, OutputFlags {
  head: number;
}

export const inspectCommand = addReadingOptions(
  new Command('inspect')
    .description('show how a file is read')
    .argument('<file>', 'delimited text (also gzipped), .xlsx or Parquet; - for standard input')
    .option('--head <rows>', 'how many rows to show', parseCount, HEAD_ROWS)
    .option('--json', 'print one JSON value'),
).action(inspect);

async function inspect(file: string, flags: InspectFlags): Promise<void> {
  checkOutputs([file]);
  const { table, warnings, reading, format, sheets } = await readInput(file, flags);
  const profiles = table.columns.map(profileColumn);
  const columns = profiles.map(({ name, type, missing, distinct }) => ({
    name,
    type,
    missing,
    distinct,
  }));
  const head = tableRows(table, 0, flags.head);
  printResult(flags, { rows: table.rows, columns, head, sheets }, warnings, () =>
    [
      `${en.data.shape(table.rows, columns.length)} · ${en.data.readAs({ reading, format })}`,
      columnsText(profiles),
      ...(head.length > 0 ? [headText(profiles, head)] : []),
    ].join('\n\n'),
  );
}

function columnsText(columns: ColumnProfile[]): string {
  const { headings } = en.data;
  return alignedTable([
    [headings.column, headings.type, headings.missing, headings.distinct],
    ...columns.map(({ name, type, missing, distinct }) => [
      name,
      type,
      formatCount(missing),
      formatCount(distinct),
    ]),
  ]);
}

function headText(columns: ColumnProfile[], head: Cell[][]): string {
  const shorten = (text: string): string =>
    text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text;
  return alignedTable([
    columns.map(({ name }) => name),
    ...head.map((row) => row.map((cell) => shorten(String(cell ?? '')))),
  ]);
}
