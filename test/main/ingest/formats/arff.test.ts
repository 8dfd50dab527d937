import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { memorySource } from '#main/ingest/byte-source.ts';
import { offerEncodings } from '#main/ingest/preview.ts';
import { readText } from '../read-text.ts';
import { columnsOf, identifiersOf, lowerLimit, refusalOf } from './samples.ts';

const arff = (attributes: string[], ...rows: string[]): string =>
  [
    '% A note',
    '',
    '@RELATION r',
    ...attributes.map((each) => `@attribute ${each}`),
    '@Data',
    ...rows,
  ].join('\r\n');

const MIXED = arff(
  ["'leaf size' REAL % in cm", 'grade{1,2,10}', '"it\'s" string', 'day date'],
  "1.5, 10, '1.10', 2024-03-10T02:30:00",
  '% between rows',
  "?\t2\t'a, \\'b\\' 5%'\t? % after a row",
);

test.each([
  ['whole', MIXED, 0],
  ['in small pieces', MIXED, 5],
  ['gzipped', gzipSync(MIXED), 0],
  ['in UTF-16', Buffer.from(`\ufeff${MIXED}`, 'utf16le'), 0],
])('declared types, quotes and comments, %s', async (_, bytes, chunk) => {
  const read = await readText(bytes, {}, chunk);
  expect(read).toMatchObject({ format: 'arff', warnings: [] });
  expect(columnsOf(read)).toEqual([
    ['leaf size', 'number', 1.5, null],
    ['grade', 'category', '10', '2'],
    ["it's", 'category', '1.10', "a, 'b' 5%"],
    ['day', 'date', '2024-03-10T02:30:00', null],
  ]);
});

test('the user may overrule a declared type', async () => {
  const { rows } = await readText(MIXED, { types: [{ name: 'grade', type: 'number' }] });
  expect(rows.map((row) => row[1])).toEqual([10, 2]);
});

test('declared levels are neither missing nor merged', async () => {
  const text = arff(["x {NA,a,A,'?'}", 'n real'], 'NA,1', 'a,2', 'A,3', "'?',4", '?,5');
  expect((await readText(text)).firstColumn).toEqual(['NA', 'a', 'A', '?', null]);
});

test('a row in which every value is missing is a row', async () => {
  const read = await readText(arff(['a real', 'b real'], '?,?', '', '1,2', '?,?'));
  expect(read).toMatchObject({ firstColumn: [null, 1, null], warnings: [] });
});

test('a sparse row leaves out zeros and first levels', async () => {
  const text = arff(['a real', 'b integer', 'c {no,yes}'], '{1 4, 2 yes}', '{}', '{0 ?}');
  expect((await readText(text)).rows).toEqual([
    [0, 4, 'yes'],
    [0, 0, 'no'],
    [null, 0, 'no'],
  ]);
});

test('the weights of rows are a column, but no feature', async () => {
  const read = await readText(arff(['a real', 'b real'], '1,2, {5}', '3,4', '{1 7},{0.5}'));
  expect(read.rows).toEqual([
    [1, 2, 5],
    [3, 4, 1],
    [0, 7, 0.5],
  ]);
  expect(identifiersOf(read)).toEqual(['weight']);
});

test.each([
  ['MM/dd/yy', '01/02/03', '2003-01-02'],
  ['dd.MM.yyyy HH:mm', '01.02.2003 4:05', '2003-02-01T04:05:00'],
  ['yyyyMMdd', '20030201', '2003-02-01'],
  ['yyyy-MM', '2003-02', '2003-02-01'],
  ['EEE, d MMM yyyy h:mm a', 'Sat, 1 Feb 2003 4:05 PM', '2003-02-01T16:05:00'],
  ["yyyy-MM-dd'T'HH:mm:ss.SSSZ", '2003-02-01T09:00:00.250+0900', '2003-02-01T00:00:00.250'],
  ['HH:mm:ss', '09:30:00', '09:30:00'],
])('dates of the pattern %s', async (pattern, written, value) => {
  const { firstColumn } = await readText(arff([`d date "${pattern}"`, 'n real'], `"${written}",1`));
  expect(firstColumn[0]).toMatch(new RegExp(`^${value}Z?$`));
});

test.each([
  ['relational-attribute', { column: 'bag' }, arff(['bag relational', 'x real'])],
  ['bad-arff-line', { line: 4 }, arff(['leaf size real'], '1')],
  ['bad-arff-line', { line: 7 }, arff(['a string', 'b real'], "'open,1")],
  ['bad-arff-line', { line: 7 }, arff(['a real', 'b real'], '{2 1}')],
  ['too-many-cells', { line: 8 }, arff(['a real', 'b real'], '1,2', '1,2,3')],
  ['too-many-cells', { line: 7 }, arff(['a real', 'b real'], '1,2,3', '2,2,3', '3,2,3')],
  ['damaged-file', { kind: 'arff' }, '@relation r\n@attribute a real\n'],
  ['no-data-rows', {}, arff(['a real', 'b real'])],
])('%s: %j', async (code, params, text) => {
  expect(await refusalOf(text)).toMatchObject({ code, params });
});

test('too many attributes are refused before any row is read', async () => {
  lowerLimit('columns', 3);
  expect(await refusalOf(MIXED)).toMatchObject({ code: 'declares-too-many' });
});

test('another encoding is asked for, and remembered', async () => {
  const bytes = Buffer.from(arff(['x {café}', 'n real'], 'café,1'), 'latin1');
  expect(await refusalOf(bytes)).toMatchObject({ code: 'wrong-encoding' });
  const offers = await offerEncodings(memorySource(bytes));
  expect(offers).toContainEqual({ encoding: 'windows-1252', lines: ['x,n', 'café,1'] });
  const { reading } = await readText(bytes, { encoding: 'windows-1252' });
  expect((await readText(bytes, reading)).firstColumn).toEqual(['café']);
});
