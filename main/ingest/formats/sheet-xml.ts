import { LIMITS } from '#main/engine/data/limits.ts';
import { limitDeclared, type Extent } from './table-text.ts';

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
