import { describe, expect, test } from 'vitest';
import { readCells, readText } from './read-text.ts';

const numbers = (count) => Array.from({ length: count }, (_, index) => String(index / 4));

describe('a column', () => {
  test.each([
    [['1,234.5', '−3', '(2.00)', '4.50-', '１２'], [1234.5, -3, -2, -4.5, 12], []],
    [['1.234,5', '1 000', '2.500'], [1234.5, 1000, 2500], []],
    [['1,234', '12'], [1234, 12], ['ambiguous-number']],
    [['$5', '-$1,200.50'], [5, -1200.5], ['units-dropped']],
    [['1', 'NA', '?', '', 'NULL'], [1, null, null, null, null], []],
    [['None', 'Na', 'NA'], ['None', 'Na', null], []],
    [['007', '7'], ['007', '7'], []],
    [['9007199254740993', '1'], ['9007199254740993', '1'], []],
    [['yes', 'Yes', 'Yes'], ['Yes', 'Yes', 'Yes'], ['merged-levels']],
    [['e\u0301', 'é'], ['é', 'é'], []],
    [['yes', 'yes.'], ['yes', 'yes.'], ['similar-levels']],
    [['1', '2', '3', '4', 'x', 'x'], ['1', '2', '3', '4', 'x', 'x'], ['kept-as-words']],
    [['1/2/2020', '13/2/2020'], ['2020-02-01', '2020-02-13'], []],
    [['1/2/2020', '2/13/2020'], ['2020-01-02', '2020-02-13'], []],
    [['1/2/2020', '3/4/2020'], ['1/2/2020', '3/4/2020'], ['ambiguous-date']],
    [
      ['5 Mar 2020', 'March 6, 2020', '2020. 3. 7.'],
      ['2020-03-05', '2020-03-06', '2020-03-07'],
      [],
    ],
    [
      ['2020-03-05 12:30 AM', '2020-03-05T09:00:00.5+09:00'],
      ['2020-03-05T00:30:00', '2020-03-05T00:00:00.500'],
      [],
    ],
    [['2021-02-29', '18.00.00'], ['2021-02-29', '18.00.00'], []],
  ])('of %j holds %j', async (cells, firstColumn, codes) => {
    expect(await readCells(cells)).toMatchObject({ firstColumn, codes });
  });

  test.each([
    [{ decimal: ',' }, ['1,234', '1.234'], [1.234, 1234]],
    [{ missing: ['-200'] }, ['-200.0', '1'], [null, 1]],
    [{ missing: ['-200'] }, ['-200', 'NA'], [null, 'NA']],
    [{ dateOrder: 'mdy' }, ['1/2/2020'], ['2020-01-02']],
    [{ keepCase: true }, ['a', 'A'], ['a', 'A']],
    [{ types: [{ name: 'x', type: 'category' }] }, ['1.50', '2'], ['1.50', '2']],
    [{ types: [{ name: 'x', type: 'number' }] }, ['007', 'few'], [7, null]],
  ])('obeys %j', async (options, cells, values) => {
    expect((await readCells(cells, options)).firstColumn).toEqual(values);
  });

  test('takes its decimal mark from its neighbours where it cannot tell', async () => {
    expect((await readText('a;b\n1.234;2,5\n')).rows).toEqual([[1234, 2.5]]);
  });

  test('is text where most of many values are distinct', async () => {
    const names = Array.from({ length: 50 }, (_, index) => `name ${index}`);
    expect((await readCells(names)).types).toEqual(['text', 'category']);
  });
});

describe('what comes long after the first rows still counts:', () => {
  const start = ['1.50', ...numbers(20_000)];

  test('a stray word is named with its line', async () => {
    const { types, warnings } = await readCells([...start, 'unknown']);
    expect(types[0]).toBe('number');
    expect(warnings).toMatchObject([
      { code: 'mixed-column', params: { examples: [{ text: 'unknown', line: 20_003 }] } },
    ]);
  });

  test('a thousands separator is read', async () => {
    expect((await readCells([...start, '1,234.5'])).firstColumn.at(-1)).toBe(1234.5);
  });

  test('many words keep every earlier cell as written', async () => {
    expect((await readCells([...start, ...Array(2000).fill('low')])).firstColumn[0]).toBe('1.50');
  });
});

describe('the columns of a saved tree', () => {
  const trained = (type, levels?) => ({ trainedTypes: [{ name: 'x', type, levels }] });

  test('may be absent, unlike those that the user types', async () => {
    const absent = [{ name: 'z', type: 'number' }] as const;
    expect((await readCells(['1'], { trainedTypes: absent })).names).toEqual(['x', 'y']);
    await expect(readCells(['1'], { types: [...absent] })).rejects.toThrow(/no column “z”/);
  });

  test('keep their type when the new file would suggest another', async () => {
    expect((await readCells(['2', '4'], trained('category'))).firstColumn).toEqual(['2', '4']);
    expect((await readCells([''], trained('date'))).types[0]).toBe('date');
  });

  test('lend their spelling to levels in another letter case', async () => {
    const { firstColumn } = await readCells(
      ['YES', 'YES', 'No'],
      trained('category', ['Yes', 'No']),
    );
    expect(firstColumn).toEqual(['Yes', 'Yes', 'No']);
  });

  test('are never filled with words or guessed dates in silence', async () => {
    expect((await readCells(['1', 'tall'], trained('number'))).codes).toEqual(['mixed-column']);
    await expect(readCells(['tall'], trained('number'))).rejects.toThrow(/“tall” \(line 2\)/);
    await expect(readCells(['1/2/2020'], trained('date'))).rejects.toThrow(/--date-order/);
  });
});
