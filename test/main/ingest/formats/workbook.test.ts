import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { columnsOf, lowerLimit, refusalOf, WORKBOOK, workbookOf } from './samples.ts';

const SHEETS = ['Lookup', 'Blank', 'R&D 매출'];

test('the first visible sheet with cells is read, below its title', async () => {
  const read = await readText(WORKBOOK);
  expect(columnsOf(read)).toEqual([
    ['code', 'category', '007', '010', '123'],
    ['amount', 'number', 1.234, null, null],
    ['day', 'date', '2024-01-02', '2024-03-04', null],
    ['moment', 'date', '2024-01-02T08:10:07', '2024-01-02T13:01:01', null],
    ['clock', 'time', '09:30:00', '00:00:00', null],
    ['paid', 'category', 'true', 'false', 'true'],
    ['note', 'category', 'a, "b"', null, 'c'],
  ]);
  expect(read).toMatchObject({ format: 'xlsx', sheets: SHEETS, reading: { sheet: 'R&D 매출' } });
  expect(read.warnings).toEqual([
    { code: 'other-sheets', params: { sheet: 'R&D 매출', others: ['Lookup', 'Blank'] } },
    { code: 'error-cells', params: { cells: 1, text: '#DIV/0!', row: 5 } },
    { code: 'uncalculated-cells', params: { cells: 1 } },
    { code: 'title-skipped', params: { lines: 2, text: 'Sales, 2024' } },
  ]);
});

test.each(['Lookup', 'lookup', '1'])('sheet %j is found, with no word of others', async (sheet) => {
  expect(await readText(WORKBOOK, { sheet })).toMatchObject({ rows: [['a', 1]], codes: [] });
});

test('options for text files cannot change a number that the workbook holds', async () => {
  const read = await readText(WORKBOOK, { decimal: ',', delimiter: ';', encoding: 'cp949' });
  expect(read.rows[0][1]).toBe(1.234);
});

test.each([
  ['Nope', 'no-such-sheet'],
  ['Blank', 'empty-sheet'],
])('sheet %j is refused with the list of sheets', async (sheet, code) => {
  expect(await refusalOf(WORKBOOK, { sheet })).toEqual({ code, params: { sheet, sheets: SHEETS } });
});

test('a value in the far corner is refused before the sheet is filled', async () => {
  const corner = workbookOf(['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>']);
  expect(await refusalOf(corner)).toMatchObject({ params: { unit: 'cell', count: 2 ** 34 } });
});

test('a sheet that unpacks past the limit is refused', async () => {
  lowerLimit('workbookBytes', 100_000);
  const padded = workbookOf([' '.repeat(100_000)]);
  expect(await refusalOf(padded)).toMatchObject({ code: 'unpacks-too-large' });
});

test('numbers typed as text may have decimal commas beside real numbers', async () => {
  const row = '<c r="A1" t="str"><v>1.984,26</v></c><c r="B1"><v>1.234</v></c>';
  const { rows } = await readText(workbookOf([`<row r="1">${row}</row>`]), { header: false });
  expect(rows).toEqual([[1984.26, 1.234]]);
});
