import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readText } from '../read-text.ts';
import {
  bookOf,
  columnsOf,
  lowerLimit,
  refusalOf,
  rowsXml,
  WORKBOOK,
  workbookOf,
} from './samples.ts';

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

const styled = (value) => ['s="1"', `<v>${value}</v>`];
const columnOf = (cells, options) =>
  bookOf({ Data: rowsXml([['x', 'y'], ...cells.map((cell) => [cell, 'a'])]) }, options);

test('no flipped bit changes what is read', async () => {
  const book = columnOf([styled(45_000)], { formats: ['yyyy-mm-dd'] });
  const outcomes = new Set();
  for (let at = 4; at < book.length; at += 3) {
    const damaged = Buffer.from(book);
    damaged[at] ^= 1 << (at % 8);
    const outcome = await readText(damaged).then(
      ({ rows }) => rows.join(),
      ({ problem }) => problem && 'refused',
    );
    outcomes.add(outcome);
  }
  expect(outcomes).toEqual(new Set(['2023-03-15,a', 'refused']));
});

test.each(['1', 'true'])('date1904="%s" moves the epoch', async (flag) => {
  const settings = `<workbookPr date1904="${flag}"/>`;
  const book = columnOf([styled(0), styled(43_890.5)], { formats: ['d/m/yy'], settings });
  expect((await readText(book)).firstColumn).toEqual(['1904-01-01', '2024-03-01T12:00:00']);
});

test('a duration may pass a day', async () => {
  const read = await readText(columnOf([styled(26.5 / 24), styled(0.25)], { formats: ['[h]:mm'] }));
  expect(columnsOf(read)[0]).toEqual(['x', 'time', '26:30:00', '06:00:00']);
});

test('a date shown as digits is a date, except to a tree that knows it as a number', async () => {
  const book = columnOf([styled(45_000)], { formats: ['yyyymmdd'] });
  expect((await readText(book)).firstColumn).toEqual(['2023-03-15']);
  const trainedTypes = [{ name: 'x', type: 'number' }];
  expect((await readText(book, { trainedTypes })).firstColumn).toEqual([45_000]);
});

test('a cell of type d does not move with the time zone', async () => {
  vi.stubEnv('TZ', 'Asia/Seoul');
  onTestFinished(() => void vi.unstubAllEnvs());
  const book = columnOf([['t="d"', '<v>2024-03-10T02:30:00</v>']]);
  expect((await readText(book)).firstColumn).toEqual(['2024-03-10T02:30:00']);
});

describe('a formula', () => {
  const formula = (result) => ['s="0"', `<f>B1*2</f>${result}`];
  const settings = '<calcPr fullCalcOnLoad="1"/>';

  test.each(['', '<v/>', '<v></v>', '<v>0</v>'])('saved with %j is missing', async (result) => {
    const read = await readText(columnOf([7, formula(result)], { settings }));
    expect(read.firstColumn).toEqual([7, null]);
    expect(read.warnings).toEqual([{ code: 'uncalculated-cells', params: { cells: 1 } }]);
  });

  test('keeps a 0 that was calculated', async () => {
    const [zero, five] = [formula('<v>0</v>'), formula('<v>5</v>')];
    expect((await readText(columnOf([7, zero]))).firstColumn).toEqual([7, 0]);
    expect((await readText(columnOf([five, zero], { settings }))).firstColumn).toEqual([5, 0]);
  });
});

const TABLE = [['x', 'y'], ...Array.from({ length: 8 }, (_, row) => [row * 1.5, 'a'])];

test('hidden rows and columns are read, and named', async () => {
  const columns = '<cols><col min="2" max="16384" hidden="true"/></cols>';
  const rows = rowsXml(TABLE).replace(/<row r="[35]"/g, '$& hidden="1"');
  const read = await readText(bookOf({ Data: columns + rows }));
  expect(read.rows).toEqual(TABLE.slice(1));
  expect(read.warnings).toEqual([
    { code: 'hidden-rows', params: { rows: 2, row: 3 } },
    { code: 'hidden-columns', params: { columns: ['B'] } },
  ]);
});

describe('the first sheet', () => {
  const words = [
    ['Source', 'Till rolls'],
    ['Contact', 'The office'],
  ];

  test.each([
    ['Sheet1', [['Sales by shop'], ['Collected in spring.'], ['Do not edit.']]],
    ['Sheet1', words],
    [
      '1. Data dictionary',
      [
        ['column', 'position'],
        ['x', 1],
        ['y', 2],
      ],
    ],
  ])('%s with %j gives way to the table, unless it is chosen', async (notes, rows) => {
    const book = bookOf({ [notes]: rowsXml(rows), Sales: rowsXml(TABLE) });
    expect((await readText(book)).warnings).toEqual([
      { code: 'other-sheets', params: { sheet: 'Sales', others: [notes], notes } },
    ]);
    expect((await readText(book, { sheet: notes })).reading.sheet).toBe(notes);
  });

  test.each([
    ['a small table', TABLE.slice(0, 3), TABLE],
    ['one column of numbers', TABLE.map(([x]) => [x]), TABLE],
    ['words, before a table of like size', words, TABLE.slice(0, 4)],
    ['notes, before more notes', [['a'], ['b']], [['c'], ['d']]],
  ])('is read where it holds %s', async (_, first, second) => {
    const { reading } = await readText(bookOf({ A: rowsXml(first), B: rowsXml(second) }));
    expect(reading.sheet).toBe('A');
  });
});
