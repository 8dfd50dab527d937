import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { columnsOf, identifiersOf } from './samples.ts';

const TAB = [
  'size\tgrade\tcode\tbatch\tage\tkind',
  'c\td\tstring\tcontinuous\t\tNA a\\ b',
  '\t\t\tmeta\ti\tclass colour=red',
  '1.5\t1\t1.10\t7\t30\tNA',
  '?\t2\t1.1\t8\t41\ta b',
].join('\n');

test.each([
  ['tabs', TAB, 0],
  ['small pieces', TAB, 5],
  ['commas', TAB.replaceAll('\t', ','), 0],
])('three header rows give types and roles, in %s', async (_, text, chunk) => {
  const read = await readText(text, {}, chunk);
  expect(read).toMatchObject({ format: 'orange', warnings: [] });
  expect(columnsOf(read)).toEqual([
    ['size', 'number', 1.5, null],
    ['grade', 'category', '1', '2'],
    ['code', 'category', '1.10', '1.1'],
    ['batch', 'number', 7, 8],
    ['age', 'number', 30, 41],
    ['kind', 'category', 'NA', 'a b'],
  ]);
  expect(identifiersOf(read)).toEqual(['code', 'batch', 'age']);
  expect((await readText(text, read.reading)).rows).toEqual(read.rows);
});

test('the row of roles may be empty, and a warning has the file’s line', async () => {
  const { rows, warnings } = await readText('a\tb\nc\td\n\n1\t2\n3\n');
  expect(rows).toEqual([
    [1, '2'],
    [3, null],
  ]);
  expect(warnings).toEqual([{ code: 'short-rows', params: { rows: 1, line: 5 } }]);
});

test('one header row may give them as prefixes', async () => {
  const read = await readText('C#size\tmD#batch\tplain\tcD#kind\n1.5\t7\t2\t0\n');
  expect(read).toMatchObject({
    names: ['size', 'batch', 'plain', 'kind'],
    rows: [[1.5, '7', 2, '0']],
  });
  expect(identifiersOf(read)).toEqual(['batch']);
});

test.each([
  'cap,gill\nc,d\nc,m\ns,w\n',
  'town,owner\nNew York,Ann Lee\n,\nSan Jose,Bo Kim\nSeoul,Al\n',
  'C#,C#skill\n1,2\n',
])('%j is plain text', async (text) => {
  expect((await readText(text)).format).toBe('delimited');
});

test('stating the header rows overrules the format', async () => {
  expect(await readText(TAB, { headerRows: 1 })).toMatchObject({
    format: 'delimited',
    table: { rows: 4 },
  });
});
