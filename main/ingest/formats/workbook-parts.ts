import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { readSheet, SheetNotFoundError } from 'read-excel-file/universal';
import { z } from 'zod';
import { LIMITS } from '#main/engine/data/limits.ts';
import { InputError } from '#shared/problem.ts';
import { limitUnpacked, limitDeclared, type Extent } from './table-text.ts';

const WORKBOOK = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';
const OTHER_SPREADSHEET = /^(?:xl\/workbook\.bin|content\.xml|Index\/Document\.iwa)$/;
const SHARED_PART = /^xl\/(?:sharedStrings|styles)[^/]*\.xml$/i;
const listing = z.object({ sheets: z.array(z.string()) });

export interface Sheet {
  name: string;
  /** Of its cells, inside the archive. */
  path: string;
  isHidden: boolean;
}

export const xmlOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** The library takes only an archive, so the parts that it is to see go back into one. */
export const repack = (parts: Unzipped): Uint8Array => zipSync(parts, { level: 0 });

/** The sheets that hold cells; a chart on a sheet of its own does not. */
export async function listSheets(archive: Uint8Array): Promise<Sheet[]> {
  const index = unpack(archive, (path) => OTHER_SPREADSHEET.test(path) || isIndex(path));
  if (!index[WORKBOOK] || !index[RELATIONS]) {
    const isSpreadsheet = Object.keys(index).some((path) => OTHER_SPREADSHEET.test(path));
    throw new InputError('foreign-file', { kind: isSpreadsheet ? 'spreadsheet' : 'archive' });
  }
  const names = await sheetNames(index);
  const relations = tags(index[RELATIONS], 'Relationship');
  return tags(index[WORKBOOK], 'sheet').flatMap((tag, position) => {
    const relation = relations.find((each) => attribute(each, 'Id') === attribute(tag, 'id'));
    if (!relation || !attribute(relation, 'Type').endsWith('/worksheet')) return [];
    const target = attribute(relation, 'Target');
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    return { name: names[position], path, isHidden: /hidden/i.test(attribute(tag, 'state')) };
  });
}

export function unpackSheet(archive: Uint8Array, sheet: Sheet): Unzipped {
  return unpack(archive, (path) => path === sheet.path || isIndex(path) || SHARED_PART.test(path));
}

const isIndex = (path: string): boolean => path === WORKBOOK || path === RELATIONS;

/** No part grows past the size that it declares, so the limit is checked before any work. */
function unpack(archive: Uint8Array, isWanted: (path: string) => boolean): Unzipped {
  let bytes = 0;
  return unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!isWanted(name)) return false;
      bytes += originalSize;
      limitUnpacked('xlsx', bytes, LIMITS.workbookBytes);
      return true;
    },
  });
}

/** Short of parsing every sheet, the library names them only when asked for one that is absent. */
async function sheetNames(index: Unzipped): Promise<string[]> {
  const refusal: unknown = await readSheet(repack(index), Infinity).catch(
    (error: unknown) => error,
  );
  if (refusal instanceof SheetNotFoundError) return listing.parse(refusal).sheets;
  throw refusal;
}

function tags(part: Uint8Array, name: string): string[] {
  return xmlOf(part).match(new RegExp(`<(?:\\w+:)?${name}\\s(?:"[^"]*"|[^">])*>`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';
}

const OPENING_CHARACTERS = 2_000_000;
const FILLED_CELL = /<(?:\w+:)?c (?:[^>]* )?r="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;
const ERROR_TYPE = /(<(?:\w+:)?c [^>]*t=")e"/g;
const BARE_FORMULA =
  /<c (?![^>]*t="str")[^>]*><f\b[^>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

export interface SheetXml {
  xml: string;
  isCut: boolean;
  /** Formulas that were saved without a result, as programs other than spreadsheets write them. */
  uncalculated: number;
}

/** Readies a sheet for the library, which reads it whole and blanks error cells without a word. */
export function prepareSheet(whole: string, extent: Extent): SheetXml {
  const opening = extent === 'opening' ? firstRows(whole) : undefined;
  const xml = opening ?? whole;
  limitArea(xml);
  return {
    xml: xml.replace(ERROR_TYPE, '$1str"'),
    isCut: opening !== undefined,
    uncalculated: xml.match(BARE_FORMULA)?.length ?? 0,
  };
}

function firstRows(xml: string): string | undefined {
  const rowStart = /<(\w+:)?row[ >]/g;
  rowStart.lastIndex = OPENING_CHARACTERS;
  const next = rowStart.exec(xml);
  if (!next) return undefined;
  const [, prefix = ''] = next;
  return `${xml.slice(0, next.index)}</${prefix}sheetData></${prefix}worksheet>`;
}

/** The library fills the whole rectangle, so one value in the far corner would exhaust memory. */
function limitArea(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
    rows = Math.max(rows, +row);
    columns = Math.max(columns, column);
  }
  limitDeclared('cell', rows * columns, LIMITS.workbookCells);
}
