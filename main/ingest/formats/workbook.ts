import { readSheet } from 'read-excel-file/universal';
import { LIMITS } from '#main/engine/data/limits.ts';
import { isoDate } from '#shared/formatting/dates.ts';
import type { DecimalMark, ReadingOptions } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { firstBytes, memorySource, type ByteSource } from '../byte-source.ts';
import { decidedDecimal } from '../cells/numbers.ts';
import {
  asDamage,
  limitUnpacked,
  clockText,
  csvCell,
  csvLines,
  DIALECT,
  numberText,
  type Extent,
  type TableText,
} from './table-text.ts';
import {
  prepareSheet,
  listSheets,
  repack,
  unpackSheet,
  xmlOf,
  type Sheet,
} from './workbook-parts.ts';

const FORMULA_ERROR = /^#(?:DIV\/0!|N\/A|NAME\?|(?:NULL|NUM|REF|VALUE|SPILL|CALC|FIELD)!)$/;
/** A time of day is stored as a moment of the day before this one. */
const FIRST_DAY = Date.UTC(1899, 11, 31);

export async function openWorkbook(
  source: ByteSource,
  { sheet: wanted, decimal: stated }: ReadingOptions,
  extent: Extent,
): Promise<TableText> {
  limitUnpacked('xlsx', source.size, LIMITS.workbookBytes);
  const archive = await firstBytes(source, LIMITS.workbookBytes);
  try {
    const all = await listSheets(archive);
    const sheets = all.map(({ name }) => name);
    for (const sheet of candidates(all, wanted)) {
      const { rows, warnings, isCut, decimal } = await readCells(archive, sheet, extent, stated);
      if (rows.length === 0) continue;
      const others = sheets.filter((name) => name !== sheet.name);
      if (wanted === undefined && others.length > 0) {
        warnings.unshift({ code: 'other-sheets', params: { sheet: sheet.name, others } });
      }
      const text = memorySource(csvLines(rows.map((row) => row.map(csvCell).join(','))));
      const settled = { ...DIALECT, decimal, sheet: sheet.name };
      return { format: 'xlsx', text, settled, warnings, sheets, isCut };
    }
    throw wanted === undefined
      ? new InputError('empty-file', {})
      : new InputError('empty-sheet', { sheet: wanted, sheets });
  } catch (error) {
    throw asDamage('xlsx', error);
  }
}

/** In the order in which they are tried for cells. */
function candidates(sheets: Sheet[], wanted?: string): Sheet[] {
  if (wanted === undefined) return sheets.toSorted((a, b) => +a.isHidden - +b.isHidden);
  const fold = (name: string): string => name.normalize().toLowerCase();
  const sheet =
    sheets.find(({ name }) => fold(name) === fold(wanted)) ??
    sheets.find((_, index) => String(index + 1) === wanted);
  if (sheet) return [sheet];
  throw new InputError('no-such-sheet', { sheet: wanted, sheets: sheets.map(({ name }) => name) });
}

async function readCells(archive: Uint8Array, sheet: Sheet, extent: Extent, stated?: DecimalMark) {
  const parts = unpackSheet(archive, sheet);
  const { xml, isCut, uncalculated } = prepareSheet(xmlOf(parts[sheet.path]), extent);
  const cells = await readSheet(repack({ ...parts, [sheet.path]: Buffer.from(xml) }), sheet.name, {
    parseNumber: (text) => (/^-?\d+$/.test(text) ? text : Number(text)),
  });
  const margin = cells[0]?.findIndex((_, column) => cells.some((row) => row[column] !== null));
  // Real numbers are spelled with the mark of those that were typed as text.
  const texts = cells.flatMap((row) => row.filter((cell) => typeof cell === 'string'));
  const decimal = stated ?? decidedDecimal(texts) ?? '.';
  const rows = cells.map((row) => row.slice(margin).map((cell) => cellText(cell, decimal)));
  const warnings = blankErrors(rows);
  if (uncalculated > 0)
    warnings.push({ code: 'uncalculated-cells', params: { cells: uncalculated } });
  return { rows, warnings, isCut, decimal };
}

function cellText(cell: unknown, decimal: DecimalMark): string {
  if (typeof cell === 'number') return numberText(cell, decimal);
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'boolean') return String(cell);
  if (!(cell instanceof Date)) return '';
  // Days are stored as fractions, which often fall a millisecond short of the second.
  const moment = (+cell + 1) % 1000 === 0 ? +cell + 1 : +cell;
  return moment < FIRST_DAY && moment >= FIRST_DAY - 86_400_000
    ? clockText(moment)
    : isoDate(moment);
}

function blankErrors(rows: string[][]): Warning[] {
  let params: { cells: number; text: string; row: number } | undefined;
  for (const [index, row] of rows.entries()) {
    for (const [column, text] of row.entries()) {
      if (!FORMULA_ERROR.test(text)) continue;
      params ??= { cells: 0, text, row: index + 1 };
      params.cells++;
      row[column] = '';
    }
  }
  return params ? [{ code: 'error-cells', params }] : [];
}
