import { zipSync, type Unzipped } from 'fflate';
import { readSheet, SheetNotFoundError } from 'read-excel-file/universal';
import { z } from 'zod';
import { InputError } from '#shared/problem.ts';
import { unzip } from './zip.ts';

const WORKBOOK = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';
const OTHER_SPREADSHEET = /^(?:xl\/workbook\.bin|content\.xml|Index\/Document\.iwa)$/;
const listing = z.object({ sheets: z.array(z.string()) });

export interface Sheet {
  name: string;
  /** Of its cells, inside the archive. */
  path: string;
  isHidden: boolean;
}

/** A number format. One that is built in has no code. */
export interface NumberFormat {
  id: number;
  code?: string;
}

export interface Workbook {
  /** Those that hold cells; a chart on a sheet of its own does not. */
  sheets: Sheet[];
  /** By a cell's style. */
  formats: NumberFormat[];
  is1904: boolean;
  /** Its writer asks that every formula be calculated when it is opened. */
  awaitsCalculation: boolean;
  sheetXml(sheet: Sheet): string;
  /** Of the sheet with this XML in place of its own. No number is taken for a date. */
  readCells(sheet: Sheet, xml: string): Promise<unknown[][]>;
}

export async function openParts(archive: Buffer): Promise<Workbook> {
  const index = unzip(
    archive,
    (path) => path === WORKBOOK || path === RELATIONS || OTHER_SPREADSHEET.test(path),
  );
  if (!index[WORKBOOK] || !index[RELATIONS]) {
    const isSpreadsheet = Object.keys(index).some((path) => OTHER_SPREADSHEET.test(path));
    throw new InputError('foreign-file', { kind: isSpreadsheet ? 'spreadsheet' : 'archive' });
  }
  const book = xmlOf(index[WORKBOOK]);
  const relations = tags(xmlOf(index[RELATIONS]), 'Relationship').map(relationOf);
  const pathOf = (type: string): string | undefined =>
    relations.find((relation) => relation.type === type)?.path;
  const stylesPath = pathOf('styles');
  const stringsPath = pathOf('sharedStrings') ?? 'xl/sharedStrings.xml';
  const formats = stylesPath ? numberFormats(partXml(archive, stylesPath)) : [];
  const plainStyles = `<styleSheet><cellXfs>${'<xf/>'.repeat(formats.length + 1)}</cellXfs></styleSheet>`;
  const names = await sheetNames(index);
  return {
    sheets: tags(book, 'sheet').flatMap((tag, position) => {
      const relation = relations.find(({ id }) => id === attribute(tag, 'id'));
      if (relation?.type !== 'worksheet') return [];
      const isHidden = /hidden/i.test(attribute(tag, 'state'));
      return { name: names[position], path: relation.path, isHidden };
    }),
    formats,
    is1904: tags(book, 'workbookPr').some((tag) => isSet(tag, 'date1904')),
    awaitsCalculation: tags(book, 'calcPr').some((tag) => isSet(tag, 'fullCalcOnLoad')),
    sheetXml: ({ path }) => partXml(archive, path),
    readCells({ name, path }, xml) {
      const parts = {
        ...index,
        ...unzip(archive, (each) => each === stringsPath),
        [stylesPath ?? 'xl/styles.xml']: Buffer.from(plainStyles),
        [path]: Buffer.from(xml),
      };
      return readSheet(repack(parts), name, {
        parseNumber: (text) => (/^-?\d+$/.test(text) ? text : Number(text)),
      });
    },
  };
}

const xmlOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** The library takes only an archive, so the parts that it is to see go back into one. */
const repack = (parts: Unzipped): Uint8Array => zipSync(parts, { level: 0 });

function partXml(archive: Buffer, path: string): string {
  const part = unzip(archive, (each) => each === path)[path];
  if (!part) throw new Error(`no ${path}`);
  return xmlOf(part);
}

function relationOf(tag: string): { id: string; type: string; path: string } {
  const target = attribute(tag, 'Target');
  return {
    id: attribute(tag, 'Id'),
    type: attribute(tag, 'Type').replace(/.*\//, ''),
    path: target.startsWith('/') ? target.slice(1) : `xl/${target}`,
  };
}

/** Short of parsing every sheet, the library names them only when asked for one that is absent. */
async function sheetNames(index: Unzipped): Promise<string[]> {
  const refusal: unknown = await readSheet(repack(index), Infinity).catch(
    (error: unknown) => error,
  );
  if (refusal instanceof SheetNotFoundError) return listing.parse(refusal).sheets;
  throw refusal;
}

const ENTITIES: Record<string, string> = { quot: '"', apos: "'", amp: '&', lt: '<', gt: '>' };

function numberFormats(styles: string): NumberFormat[] {
  const within = (name: string): string =>
    new RegExp(`<(?:\\w+:)?${name}\\b[^]*</(?:\\w+:)?${name}>`).exec(styles)?.[0] ?? '';
  const codes = new Map(
    tags(within('numFmts'), 'numFmt').map((tag) => [
      +attribute(tag, 'numFmtId'),
      attribute(tag, 'formatCode').replace(
        /&(?:#(x?[\da-f]+)|(\w+));/gi,
        (_, point?: string, name = '') =>
          point ? String.fromCodePoint(Number(`0${point}`)) : ENTITIES[name],
      ),
    ]),
  );
  return tags(within('cellXfs'), 'xf').map((tag) => {
    const id = +attribute(tag, 'numFmtId');
    return { id, code: codes.get(id) };
  });
}

/** The opening tags of the elements with this name. */
export function tags(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}(?=[\\s/>])(?:"[^"]*"|[^">])*>`, 'g')) ?? [];
}

export function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';
}

/** XML Schema has two spellings of true. */
export function isSet(tag: string, name: string): boolean {
  return /^(?:1|true)$/.test(attribute(tag, name));
}
