import { LIMITS } from '#main/engine/data/limits.ts';
import type { DecimalMark } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { firstBytes, memorySource, type ByteSource } from '../byte-source.ts';
import { decidedDecimal, isNumber } from '../cells/numbers.ts';
import type { ReadRequest } from '../delimited/plan-columns.ts';
import {
  asDamage,
  limitUnpacked,
  csvCell,
  csvLines,
  DIALECT,
  numberText,
  type Extent,
  type TableText,
} from './table-text.ts';
import { timeKind } from './workbook-dates.ts';
import { openParts, type Sheet, type Workbook } from './workbook-parts.ts';
import {
  blankUncalculated,
  firstRows,
  hiddenCells,
  limitArea,
  spellErrors,
  spellTimes,
} from './workbook-sheet.ts';

interface SheetText {
  name: string;
  /** From cell A1. */
  rows: string[][];
  warnings: Warning[];
  isCut: boolean;
  decimal: DecimalMark;
}

export async function openWorkbook(
  source: ByteSource,
  request: ReadRequest,
  extent: Extent,
): Promise<TableText> {
  limitUnpacked('xlsx', source.size, LIMITS.workbookBytes);
  const archive = await firstBytes(source, LIMITS.workbookBytes);
  try {
    const book = await openParts(archive);
    const read = (sheet: Sheet): Promise<SheetText> => readSheetText(book, sheet, request, extent);
    const { name, rows, warnings, isCut, decimal } = await (request.sheet === undefined
      ? likeliestSheet(book.sheets, read)
      : statedSheet(book.sheets, request.sheet, read));
    const margin = rows[0].findIndex((_, column) => rows.some((row) => row[column] !== ''));
    const lines = rows.map((row) => row.slice(margin).map(csvCell).join(','));
    return {
      format: 'xlsx',
      text: memorySource(csvLines(lines)),
      settled: { ...DIALECT, decimal, sheet: name },
      warnings,
      sheets: namesOf(book.sheets),
      isCut,
    };
  } catch (error) {
    throw asDamage('xlsx', error);
  }
}

type Read = (sheet: Sheet) => Promise<SheetText>;

const namesOf = (sheets: Sheet[]): string[] => sheets.map(({ name }) => name);

async function statedSheet(sheets: Sheet[], wanted: string, read: Read): Promise<SheetText> {
  const fold = (name: string): string => name.normalize().toLowerCase();
  const sheet =
    sheets.find(({ name }) => fold(name) === fold(wanted)) ??
    sheets.find((_, index) => String(index + 1) === wanted);
  const text = sheet && (await read(sheet));
  if (text && text.rows.length > 0) return text;
  const params = { sheet: wanted, sheets: namesOf(sheets) };
  throw new InputError(text ? 'empty-sheet' : 'no-such-sheet', params);
}

/** The first visible sheet that holds a table; failing that, the first that holds anything. */
async function likeliestSheet(sheets: Sheet[], read: Read): Promise<SheetText> {
  const passed: SheetText[] = [];
  let table: SheetText | undefined;
  for (const sheet of sheets.toSorted((a, b) => +a.isHidden - +b.isHidden)) {
    if (sheet.isHidden && passed.length > 0) break;
    const text = await read(sheet);
    if (text.rows.length === 0) continue;
    if (!isReadMe(text) && !isShortList(text.rows)) {
      table = text;
      break;
    }
    passed.push(text);
  }
  const [first = table] = passed;
  if (!first) throw new InputError('empty-file', {});
  const plainest = passed.find((text) => !isReadMe(text));
  // A short list of words may be a cover page, but it gives way only to a much longer table.
  const outranks = table && (!plainest || table.rows.length > 2 * plainest.rows.length);
  const chosen = (outranks ? table : plainest) ?? first;
  const others = namesOf(sheets).filter((name) => name !== chosen.name);
  if (others.length > 0) {
    const params = { sheet: chosen.name, others, ...(chosen !== first && { notes: first.name }) };
    chosen.warnings.unshift({ code: 'other-sheets', params });
  }
  return chosen;
}

const READ_ME_NAME =
  /^[\W\d_]*(?:read[ _-]?me(?: first)?|notes?|about|info(?:rmation)?|intro(?:duction)?|instructions?|cover(?: ?(?:page|sheet))?|(?:table of )?contents|legend|licen[cs]e|meta[ _-]?data|code[ _-]?book|(?:data[ _-]?)?(?:dictionary|description)|설명|안내|목차|표지|일러두기|코드북|메타 ?정보)[\s\p{P}]*$/iu;
const MOST_ROWS = { ofNotes: 500, ofList: 30 };
const WIDEST_LIST = 3;

const filledRows = (rows: string[][]): string[][] =>
  rows.map((row) => row.filter(Boolean)).filter((row) => row.length > 0);

/** Named as notes are, or mostly lines of text with nothing beside them. */
export function isReadMe({ name, rows }: Pick<SheetText, 'name' | 'rows'>): boolean {
  if (rows.length > MOST_ROWS.ofNotes) return false;
  if (READ_ME_NAME.test(name)) return true;
  const filled = filledRows(rows);
  const lines = filled.filter((row) => row.length === 1 && !isNumber(row[0]));
  return lines.length * 3 > filled.length * 2;
}

/** Such as “Source: …” and “Contact: …”, or the columns' names with their meanings. */
export function isShortList(rows: string[][]): boolean {
  if (rows.length > MOST_ROWS.ofList) return false;
  const filled = filledRows(rows);
  const withNumbers = filled.filter((row) => row.some(isNumber));
  return filled.every((row) => row.length <= WIDEST_LIST) && withNumbers.length * 2 < filled.length;
}

async function readSheetText(
  book: Workbook,
  sheet: Sheet,
  request: ReadRequest,
  extent: Extent,
): Promise<SheetText> {
  const whole = book.sheetXml(sheet);
  const opening = extent === 'opening' ? firstRows(whole) : undefined;
  limitArea(opening ?? whole);
  const { xml, cells: uncalculated } = blankUncalculated(spellErrors(opening ?? whole), book);
  let cells = await book.readCells(sheet, spellTimes(xml, book));
  const asSerial = serialColumns(cells, book, request);
  if (asSerial.length > 0) cells = await book.readCells(sheet, spellTimes(xml, book, asSerial));
  // Real numbers are spelled with the mark of those that were typed as text.
  const texts = cells.flatMap((row) => row.filter((cell) => typeof cell === 'string'));
  const decimal = request.decimal ?? decidedDecimal(texts) ?? '.';
  const rows = cells.map((row) => row.map((cell) => cellText(cell, decimal)));
  const warnings = [...hiddenCells(xml, rows), ...blankErrors(rows)];
  if (uncalculated > 0) {
    warnings.push({ code: 'uncalculated-cells', params: { cells: uncalculated } });
  }
  return { name: sheet.name, rows, warnings, isCut: opening !== undefined, decimal };
}

const ROWS_FOR_NAMES = 40;

/** The columns, from 1, that hold dates but are wanted as numbers. */
function serialColumns(
  cells: unknown[][],
  { formats }: Workbook,
  { types = [], trainedTypes = [] }: ReadRequest,
): number[] {
  if (!formats.some((format) => timeKind(format) === 'digits')) return [];
  const names = new Set<unknown>(
    [...types, ...trainedTypes].flatMap(({ name, type }) => (type === 'number' ? name : [])),
  );
  return (cells[0] ?? []).flatMap((_, index) =>
    cells.slice(0, ROWS_FOR_NAMES).some((row) => names.has(row[index])) &&
    cells.some((row) => /^\d{4}-\d\d-/.test(cellText(row[index], '.')))
      ? index + 1
      : [],
  );
}

function cellText(cell: unknown, decimal: DecimalMark): string {
  if (typeof cell === 'number') return numberText(cell, decimal);
  if (typeof cell === 'string') return cell;
  return typeof cell === 'boolean' ? String(cell) : '';
}

const FORMULA_ERROR = /^#(?:DIV\/0!|N\/A|NAME\?|(?:NULL|NUM|REF|VALUE|SPILL|CALC|FIELD)!)$/;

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
