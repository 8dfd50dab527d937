import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { memorySource } from '#main/ingest/byte-source.ts';
import { previewSource } from '#main/ingest/preview.ts';
import { tableRows } from '#main/ingest/table-cells.ts';
import { PARQUET, WORKBOOK, workbookOf } from './formats/samples.ts';

const ROWS = 12_000;
const NOTE = `한글\n${'a, b\n'.repeat(30)}end`;
const TEXT = `n,note\n${`1,"${NOTE}"\n`.repeat(ROWS)}`;

const preview = (bytes, request = {}) => previewSource(memorySource(bytes), request);

test.each([
  ['text', 'utf-8', () => Buffer.from(TEXT)],
  ['gzip', 'utf-8', () => gzipSync(TEXT)],
  ['text', 'utf-16le', () => Buffer.from(TEXT, 'utf16le')],
  ['text', 'utf-16be', () => Buffer.from(TEXT, 'utf16le').swap16()],
])('long %s in %s is cut between records', async (_, encoding, bytes) => {
  const { table, isWhole, warnings } = await preview(bytes(), { encoding });
  expect({ isWhole, warnings }).toEqual({ isWhole: false, warnings: [] });
  expect(table.rows).toBeLessThan(ROWS);
  expect(tableRows(table, table.rows - 1, 1)).toEqual([[1, NOTE]]);
});

test('a long sheet is cut between rows', async () => {
  const row = (n) => `<row r="${n}"><c r="A${n}"><v>${n}</v></c></row>`.padEnd(400);
  const rows = Array.from({ length: ROWS }, (_, index) => row(index + 1));
  const { table, isWhole } = await preview(workbookOf(rows), { header: false });
  expect(isWhole).toBe(false);
  expect(table.rows).toBeLessThan(ROWS);
  expect(tableRows(table, table.rows - 1, 1)).toEqual([[table.rows]]);
});

test.each([
  ['delimited', Buffer.from('a\n1\n2\n3')],
  ['xlsx', WORKBOOK],
  ['parquet', PARQUET],
])('a short %s file is previewed whole', async (format, bytes) => {
  expect(await preview(bytes)).toMatchObject({ format, isWhole: true, table: { rows: 3 } });
});
