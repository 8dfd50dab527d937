import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { LIMITS } from '#main/engine/data/limits.ts';
import { readText } from '../read-text.ts';

const sample = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));

export const PARQUET = sample('types.parquet');
export const WORKBOOK = sample('sheets.xlsx');

export const zipped = (parts) => Buffer.from(zipSync(parts));

/** The sample workbook, with these rows of XML on its sheet “Blank”. */
export function workbookOf(rows) {
  const xml = `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`;
  return zipped({ ...unzipSync(WORKBOOK), 'xl/worksheets/sheet2.xml': Buffer.from(xml) });
}

export const columnsOf = ({ names, types, rows }) =>
  names.map((name, index) => [name, types[index], ...rows.map((row) => row[index])]);

export const refusalOf = (bytes, request = {}) =>
  readText(bytes, request).then(
    () => undefined,
    (error) => error.problem,
  );

/** Until the running test ends. */
export function lowerLimit(name, value) {
  const usual = { ...LIMITS };
  onTestFinished(() => void Object.assign(LIMITS, usual));
  LIMITS[name] = value;
}
