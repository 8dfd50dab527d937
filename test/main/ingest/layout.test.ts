import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTable } from '#main/ingest/read-table.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { readText } from './read-text.ts';

describe('the same table is read from', () => {
  test.each([
    ['commas', 'size,kind\n1.5,a\n2,b\n', []],
    ['semicolons and decimal commas', 'size;kind\n1,5;a\n2;b\n', []],
    ['tabs', 'size\tkind\n1.5\ta\n2\tb', []],
    ['pipes', 'size|kind\n1.5|a\n2|b\n', []],
    ['a sep= line', 'sep=:\nsize:kind\n1.5:a\n2:b\n', []],
    ['a byte order mark and mixed line ends', '\uFEFF"size",kind\r\n1.5,"a"\r2,b\n', []],
    ['padded cells, quoted or not', 'size , "kind"\n 1.5, "a" \n2 ,b \n', []],
    ['trailing delimiters', 'size,kind,\n1.5,a,,\n2,b\n', []],
    ['blank lines', '\nsize,kind\n\n1.5,a\n2,b\n\n', []],
    ['empty rows', 'size,kind\n1.5,a\n,\n2,b\n', ['empty-rows']],
    ['a title', 'Sizes, March\n\nsize;kind\n1,5;a\n2;b\n', ['title-skipped']],
    ['two files joined', 'size,kind\n1.5,a\nsize,kind\n2,b\n', ['repeated-header']],
  ])('%s', async (_, text, codes) => {
    expect(await readText(text)).toMatchObject({
      names: ['size', 'kind'],
      rows: [
        [1.5, 'a'],
        [2, 'b'],
      ],
      codes,
    });
  });
});

describe('the first row', () => {
  test.each([
    ['1,a\n2,b\n', false],
    ['p,x\ne,x\np,y\n', false],
    ['Ash,1985\nElm,1990\n', false],
    ['actual,predicted\na,b\n', true],
    ['land,2019,2020\nPeru,1.5,2\nChad,3,4\n', true],
    ['land,2020-01-01\nPeru,1\nChad,3\n', true],
    ['0,1,2\n5,3,8\n', true],
    [',x\n0,a\n1,b\n', true],
  ])('of %j is a header: %s', async (text, header) => {
    expect((await readText(text)).reading).toMatchObject({ header, skip: 0 });
  });

  test('is whatever the options say', async () => {
    expect((await readText('x,y\n1,a\n', { header: false })).firstColumn).toEqual(['x', '1']);
    expect((await readText('1,2\n3,4\n', { header: true })).names).toEqual(['1', '2']);
    expect((await readText('"note\nx,y\n1,a\n', { skip: 1 })).names).toEqual(['x', 'y']);
  });

  test('is data for a tree that was grown without a header', async () => {
    const trainedTypes = [{ name: 'column1', type: 'category' }] as const;
    expect((await readText('a,b\nc,d\n', { trainedTypes })).firstColumn).toEqual(['a', 'c']);
  });

  test('loses no column to a blank or repeated name', async () => {
    const { names, codes } = await readText('age,age,age_2,,__proto__\n1,2,3,4,5\n');
    expect(names).toEqual(['age', 'age_3', 'age_2', 'column4', '__proto__']);
    expect(codes).toEqual(['renamed-column', 'renamed-column']);
  });
});

test('one column of decimal commas is not cut in two', async () => {
  expect((await readText('size\n1,5\n2,25\n')).rows).toEqual([[1.5], [2.25]]);
});

test('a list inside a cell does not pass for the delimiter', async () => {
  expect((await readText('film,genres\nUp,fun|sad\nJaws,sea|fear\n')).names).toHaveLength(2);
});

test('a short row is filled, and a total is kept, each with its line', async () => {
  const { rows, warnings } = await readText('x,y\na,1\nb\nTotal,1\n');
  expect(rows[1]).toEqual(['b', null]);
  expect(warnings).toMatchObject([
    { code: 'short-rows', params: { line: 3 } },
    { code: 'total-row', params: { line: 4 } },
  ]);
});

test('the checksum is of the bytes, in whatever encoding', async () => {
  const bytes = Buffer.from('782c790a312c8c630a', 'hex');
  expect(await readText(bytes, { encoding: 'cp949' }, 1)).toMatchObject({
    rows: [[1, '똠']],
    sha256: createHash('sha256').update(bytes).digest('hex'),
  });
});

describe('a refusal names the cause', () => {
  test.each([
    ['x,y\n1,"a\nb"\n2,"b\n3,c\n', 'unclosed-quote', { line: 4 }],
    ['x,y\n1,a\n2,"b\n3,"c"\n', 'misplaced-quote', { line: 3 }],
    ['Title\nx,y\n\n1,"a\nb"\n2,b\n3,c,d\n', 'too-many-cells', { line: 7, text: '3,c,d' }],
    [' \n', 'empty-file', {}],
    ['x,y\n', 'no-data-rows', {}],
    [Buffer.from('x,y\n1,café\n', 'latin1'), 'wrong-encoding', {}],
    [Buffer.from('x,y\n1,a\n', 'utf16le'), 'wrong-encoding', {}],
  ])('of %j', async (text, code, params) => {
    for (const chunk of [0, 1, 5]) {
      await expect(readText(text, {}, chunk)).rejects.toMatchObject({ problem: { code, params } });
    }
  });

  test('of an absent file, a folder and an unknown encoding', async () => {
    const folder = temporaryFolder();
    await expect(readTable(join(folder, 'absent.csv'))).rejects.toThrow(/no file .*absent\.csv/);
    await expect(readTable(folder)).rejects.toThrow(/is a folder/);
    await expect(readText('x\n1\n', { encoding: 'runic' })).rejects.toThrow(/“runic”/);
  });
});
