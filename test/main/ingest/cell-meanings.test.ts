import { describe, expect, test } from 'vitest';
import { surveyFile } from '#main/ingest/batches/survey-file.ts';
import { memorySource } from '#main/ingest/byte-source.ts';
import { parseAmount, unitKey } from '#main/ingest/cells/amounts.ts';
import { parseMonth } from '#main/ingest/cells/dates.ts';
import { parseTime } from '#main/ingest/cells/times.ts';
import { matchNames } from '#main/ingest/columns/column-names.ts';
import { profileColumn } from '#main/ingest/profile.ts';
import { tableRows } from '#main/ingest/table-cells.ts';
import { DEFAULT_MISSING } from '#shared/model/reading.ts';
import { readCells, readText } from './read-text.ts';

const split = (cells) => cells.split(' | ');
const many = Array.from({ length: 40 }, (_, index) => index + 2);

describe('one cell', () => {
  test.each([
    ['74 bhp', { value: 74, unit: 'bhp' }],
    ['-3.5°C', { value: -3.5, unit: '°C' }],
    ['1,200 sq ft', { value: 1200, unit: 'sq ft' }],
    ['80 m2', { value: 80, unit: 'm2' }],
    ['6.1 l/100km', { value: 6.1, unit: 'l/100km' }],
    ['3,500원', { value: 3500, unit: '원' }],
    ['$1.2M', { value: 1.2, unit: '$M' }],
    ['<0.5', { value: 0.45, rule: 'limit' }],
    ['> 100 mg/L', { value: 100.5, unit: 'mg/L', rule: 'limit' }],
    ['≤2', { value: 2, rule: 'limit' }],
    ['<2e-16', { value: 1.5e-16, rule: 'limit' }],
    ['-Inf', { value: -Infinity, rule: 'infinity' }],
    ['True', { value: 1, rule: 'truth' }],
    ...['4th', '9 pm', '3 May', '5 or more', '007x', '10-20 kg', '120 High St.', 'A4'].map(
      (text) => [text, undefined],
    ),
  ])('%s is the amount %j', (text, amount) => {
    expect(parseAmount(text, '.')).toEqual(amount);
  });

  test('a unit is the same in the plural and in capitals, unless case is its meaning', () => {
    const isSame = (pair) => new Set(split(pair).map(unitKey)).size === 1;
    expect(['year | years', 'CC | cc', 'lb | lbs.'].filter(isSame)).toHaveLength(3);
    expect(['m | ms', 'mW | MW', 'Mb | MB', 'km | km/s'].filter(isSame)).toEqual([]);
  });

  test.each([
    ['9:05', 32_700],
    ['26:30:00', 95_400],
    ['12:15 AM', 900],
    ['오후 1:00', 46_800],
    ['1:59.5', 119.5],
    ['-0:30', -1800],
    ['1 days 02:00:00', 93_600],
    ['-1 days +23:00:00', -3600],
    ['16:9', NaN],
    ['13:00 PM', NaN],
  ])('%s is %d seconds', (text, seconds) => {
    expect(parseTime(text)).toBe(seconds);
  });

  test.each(split('2024-04 | 4/2024 | Apr 2024 | April-2024 | 2024년 4월 | 2024M04 | 2024-Q2'))(
    '%s begins on the first of April',
    (text) => expect(parseMonth(text)).toBe(Date.UTC(2024, 3)),
  );
});

describe('a column', () => {
  test.each([
    [
      String.raw`1 | . | .a | #DIV/0! | \N | <NA> | -`,
      [1, ...Array(6).fill(null)],
      ['mixed-column'],
    ],
    ['2020-01-05 | NaT', ['2020-01-05', null], ['mixed-column']],
    ['1.5 | oops | 2', [1.5, null, 2], ['mixed-column']],
    ['<0.5 | <0.5 | 0.5 | >9 | 9', [0.45, 0.45, 0.5, 9.5, 9], ['converted-cells']],
    ['1248 CC | 998cc | 0', [1248, 998, 0], ['units-dropped']],
    ['1.250 kg | 2,5 kg', [1250, 2.5], ['units-dropped']],
    ['1 | inf | -Inf', [1, 'Infinity', '-Infinity'], ['converted-cells']],
    ['1 | TRUE | 0 | false', [1, 1, 0, 0], ['converted-cells']],
    ['2024-02 | Mar 2024', ['2024-02-01', '2024-03-01'], ['converted-cells']],
    ['26:30:00 | 1:02:03', ['26:30:00', '01:02:03'], []],
    ['9:05 | 21:47:30', ['09:05:00', '21:47:30'], ['converted-cells']],
    ['59:30 | 1:02:10', ['00:59:30', '01:02:10'], ['converted-cells']],
  ])('of %s holds %j', async (cells, firstColumn, codes) => {
    expect(await readCells(split(cells))).toMatchObject({ firstColumn, codes });
  });

  test.each([
    ['+ | - | - | None', []],
    ['1 | 2 | 2 | other', []],
    ['<30 | >30 | NO', []],
    ['<=50K | >50K', []],
    ['INF | CAV | INF', []],
    ['TRUE | FALSE', []],
    ['12A | 12B | 14A | 14B', []],
    ['2010-11 | 2011-12 | 2012-13', []],
    [`${'0 No | '.repeat(40)}1 Yes`, []],
    ['2 kg | 900 g | 3 kg | 750 g', ['mixed-units']],
    ['$5 | €4', ['mixed-units']],
  ])('of %s stays as written', async (cells, codes) => {
    expect(await readCells(split(cells))).toMatchObject({ firstColumn: split(cells), codes });
  });

  test('sets a few cells in another unit aside, also once its type is confirmed', async () => {
    const cells = [...many.map((value) => `${value} kmpl`), '17 km/kg'];
    for (const types of [[], [{ name: 'x', type: 'number' }]]) {
      const { firstColumn, warnings } = await readCells(cells, { types });
      expect(firstColumn).toEqual([...many, null]);
      expect(warnings[0].params.examples).toEqual([{ text: '17 km/kg', line: 42 }]);
    }
  });

  test.each([
    [{ types: [{ name: 'x', type: 'category' }] }, '1 kg | . | <2', ['1 kg', '.', '<2']],
    [{ types: [{ name: 'x', type: 'number' }] }, '$5 | €4', [5, 4]],
    [{ missing: ['NA'] }, '1 | . | .', ['1', '.', '.']],
    [{ missing: [...DEFAULT_MISSING, 'inf', '<1'] }, '2 | Inf | <1 | .', [2, null, null, null]],
  ])('is overruled by %j', async (options, cells, values) => {
    expect((await readCells(split(cells), options)).firstColumn).toEqual(values);
  });

  test('is read alike when such a cell comes long after the first rows', async () => {
    const { firstColumn } = await readCells([...Array(20_000).fill('1.5'), 'Inf', '<1', '.']);
    expect(firstColumn.slice(-3)).toEqual(['Infinity', 0.5, null]);
  });

  test('with infinities has a profile that JSON can hold', async () => {
    const profile = profileColumn((await readCells(split('1 | 3 | Inf | NA'))).table.columns[0]);
    expect(profile).toMatchObject({ missing: 1, distinct: 3, range: { min: 1, max: 3, mean: 2 } });
    expect(JSON.parse(JSON.stringify(profile))).toEqual(profile);
  });
});

test.each(['.', 'Inf', '<0.5'])('%s in the first row does not make it a header', async (cell) => {
  expect((await readText(`${cell},9:30\n2,9:45\n3,10:00\n`)).rows).toHaveLength(3);
});

describe('a later file', () => {
  /** Reads it whole and in batches, which must agree. */
  async function readAfter(training, cells) {
    const { type, notation } =
      typeof training === 'string' ? (await readCells(split(training))).table.columns[0] : training;
    const request = { trainedTypes: [{ name: 'x', type, notation }] };
    const whole = await readCells(split(cells), request);
    const text = `x,y\n${split(cells)
      .map((cell) => `"${cell}",a\n`)
      .join('')}`;
    const file = await surveyFile(memorySource(Buffer.from(text)), request);
    const rows = [];
    await file.eachBatch(async ({ table }) => void rows.push(...tableRows(table, 0, table.rows)));
    expect([rows.flat(), file.warnings]).toEqual([whole.firstColumn, whole.warnings]);
    return whole;
  }

  test.each([
    ['1,5 | 2', '1,234', [1.234], []],
    ['1,5 | 2', '1.234', [1234], []],
    ['1.5 | 2', '1,234', [1234], []],
    ['1,5 | 2', '1.234 | 2.5', [1.234, 2.5], []],
    ['12/31/2023', '01/02/2024', ['2024-01-02'], []],
    ['12/31/2023', '01/02/2024 | 13/02/2024', ['2024-02-01', '2024-02-13'], []],
    ['59:30 | 1:02:10', '4:10', ['00:04:10'], ['converted-cells']],
    ['0 | 1', 'TRUE | false', [1, 0], ['converted-cells']],
    ['1 | 2', '. | #NULL!', [null, null], ['mixed-column']],
    ['1 | 2', '<1', [0.5], ['converted-cells']],
    ['2 kg | 3 kg', '4', [4], ['unit-assumed']],
    ['2 kg | 3 kg', '900 g | 800 g | 4 KG', [null, null, 4], ['mixed-column', 'units-dropped']],
  ])('after %s reads %s as %j', async (training, cells, firstColumn, codes) => {
    expect(await readAfter(training, cells)).toMatchObject({ firstColumn, codes });
  });

  test('is refused if it is in another unit', async () => {
    await expect(readAfter('2 kg | 3 kg', '900 g')).rejects.toThrow(/“g”.*“kg”/);
  });

  test.each([
    ['number', '1 | $2 | €3 | Inf | <1 | 4 kg | TRUE', [1, 2, 3, null, null, null, null]],
    ['date', '2024-02-03 | 2024-02', ['2024-02-03', null]],
  ])('keeps missing what was missing to an older model of a %s', async (type, cells, values) => {
    expect((await readAfter({ type }, cells)).firstColumn).toEqual(values);
  });

  test.each([
    ['NET_INCOME | age', 'Net income', 'Net income | age'],
    ['size | Size', 'Size', 'size | Size'],
    ['SIZE | size', 'Size', 'SIZE | size'],
    ['Q1.1', 'Q11', 'Q1.1'],
  ])('with the header %s gives a model of %s the names %s', (header, wanted, names) => {
    const columns = split(header).map((name) => ({ name }));
    expect(matchNames(columns, [wanted]).map(({ name }) => name)).toEqual(split(names));
  });
});
