import { memorySource } from '#main/ingest/byte-source.ts';
import { readSource, type ReadRequest } from '#main/ingest/read-table.ts';
import { tableRows } from '#main/ingest/table-cells.ts';

/** `chunk` cuts the bytes into pieces of that size, as a stream may. */
export async function readText(text: string | Buffer, request: ReadRequest = {}, chunk = 0) {
  const bytes = typeof text === 'string' ? Buffer.from(text) : text;
  function* open() {
    for (let at = 0; at < bytes.length; at += chunk) yield bytes.subarray(at, at + chunk);
  }
  const source = chunk ? { size: bytes.length, open } : memorySource(bytes);
  const result = await readSource(source, request);
  const { table, warnings } = result;
  const rows = tableRows(table, 0, table.rows);
  return {
    ...result,
    rows,
    firstColumn: rows.map((row) => row[0]),
    names: table.columns.map(({ name }) => name),
    types: table.columns.map(({ type }) => type),
    codes: warnings.map(({ code }) => code),
  };
}

/** Reads the cells as the first of two columns. */
export function readCells(cells: string[], request: ReadRequest = {}) {
  const lines = cells.map((cell) => `"${cell}",a\n`);
  return readText(`x,y\n${lines.join('')}`, { header: true, ...request });
}
