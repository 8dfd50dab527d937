import { formatCount } from '../../formatting/numbers.ts';
import { counted, listed, quote } from './phrases.ts';

const KINDS = {
  gzip: 'gzip file',
  xlsx: 'workbook',
  parquet: 'Parquet file',
};
const FOREIGN_KINDS = {
  xls: 'an Excel 97–2003 workbook (.xls) or another old Office file. Save the table as .xlsx or CSV',
  spreadsheet: 'a spreadsheet, but not an .xlsx workbook. Save it as .xlsx or CSV',
  archive: 'an archive. Unpack it, and open the table inside',
  arrow: 'an Arrow (Feather) file. Save the table as Parquet or CSV',
  database: 'a SQLite database. Export the table as CSV',
  document: 'a document or a picture, not a table. Choose a CSV, .xlsx or Parquet file',
};

export type PackedKind = keyof typeof KINDS;
export type ForeignKind = keyof typeof FOREIGN_KINDS;

export const formatProblems = {
  'foreign-file': (p: { kind: ForeignKind }) => `The file is ${FOREIGN_KINDS[p.kind]}.`,
  'damaged-file': (p: { kind: PackedKind; detail: string }) =>
    `The ${KINDS[p.kind]} is damaged or incomplete (${p.detail}). Copy or export it again.`,
  'encrypted-file': (p: { kind: PackedKind }) =>
    `The ${KINDS[p.kind]} is encrypted. Save a copy without the password, and open that.`,
  'unpacks-too-large': (p: { kind: PackedKind; limit: number }) =>
    `Unpacked, the ${KINDS[p.kind]} is larger than the limit of ${formatCount(p.limit / 2 ** 20)} MB. Export fewer rows or columns, or save the table as plain CSV.`,
  'declares-too-many': (p: { count: number; unit: 'row' | 'column' | 'cell'; limit: number }) =>
    `The table spans ${counted(p.count, p.unit)}, and the limit is ${formatCount(p.limit)}. Export a part of it.`,
  'no-such-sheet': (p: { sheet: string; sheets: string[] }) =>
    `The workbook has no sheet ${quote(p.sheet)}. It has ${listed(p.sheets)}. Choose one of those (--sheet).`,
  'empty-sheet': (p: { sheet: string; sheets: string[] }) =>
    `Sheet ${quote(p.sheet)} is empty. Choose a sheet that holds a table (--sheet); the workbook has ${listed(p.sheets)}.`,
  'only-nested-columns': (p: { columns: string[] }) =>
    `No column holds plain values: ${listed(p.columns)}. Flatten lists and records into columns of their own, and export again.`,
};

export const formatWarnings = {
  'other-sheets': (p: { sheet: string; others: string[] }) =>
    `Sheet ${quote(p.sheet)} was read. The workbook also has ${listed(p.others)} (--sheet).`,
  'error-cells': (p: { cells: number; text: string; row: number }) =>
    `Read as missing: ${counted(p.cells, 'cell')} with a formula error, first ${quote(p.text)} in row ${p.row}.`,
  'uncalculated-cells': (p: { cells: number }) =>
    `Read as missing: ${counted(p.cells, 'formula')} with no saved result. Open the workbook in a spreadsheet and save it, to calculate them.`,
  'nested-columns': (p: { columns: string[] }) =>
    `Left out for holding lists, records or other compound values: ${listed(p.columns)}.`,
};
