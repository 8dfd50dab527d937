import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { columnsOf, identifiersOf, lowerLimit, PLAIN_SAV, refusalOf, SAV } from './samples.ts';

test.each([
  ['compressed', SAV, 0],
  ['compressed, in small pieces', SAV, 13],
  ['not compressed', PLAIN_SAV, 0],
])('labels, missing codes, dates and long strings, %s', async (_, bytes, chunk) => {
  const read = await readText(bytes, {}, chunk);
  expect(read).toMatchObject({ format: 'sav', warnings: [] });
  expect(columnsOf(read)).toEqual([
    ['성별', 'category', '남성', '여성', null, '남성'],
    ['agreement_scale', 'number', 1, 2, 4, 5],
    ['income', 'number', 1500.25, null, null, null],
    ['born', 'date', '1980-02-29', null, '1969-12-31', '2001-01-01'],
    ['seen', 'date', '2024-03-10T02:30:05', null, null, null],
    ['clock', 'time', '09:30:00', null, '23:59:59', '00:00:00'],
    ['town', 'category', '서울특별시 종로구', null, 'Busan', '007'],
    ['essay', 'category', `${'가나다, '.repeat(60)}끝`, null, '1.10', 'x'],
  ]);
});

test('a stated type chooses between codes and labels', async () => {
  const { rows } = await readText(SAV, {
    types: [{ name: '성별', type: 'number' }],
    trainedTypes: [{ name: 'Agreement scale', type: 'category' }],
  });
  expect(rows.map((row) => row.slice(0, 2))).toEqual([
    [1, 'Never'],
    [2, '2'],
    [null, '4'],
    [1, 'Always'],
  ]);
});

test.each([
  ['compressed', SAV],
  ['not compressed', PLAIN_SAV],
])('a file that is cut anywhere is refused, %s', async (_, bytes) => {
  for (let end = 16; end < bytes.length - 16; end += 40) {
    expect(await refusalOf(bytes.subarray(0, end))).toMatchObject({ code: 'damaged-file' });
  }
});

test.each(['rows', 'columns'])('the limit on %s is held against the dictionary', async (limit) => {
  lowerLimit(limit, 3);
  expect(await refusalOf(SAV)).toMatchObject({ code: 'declares-too-many' });
});

/** Big-endian, with no count of rows: a weight, and a string of four bytes. */
function oldFile(codePage: number, hex: string): Buffer {
  const ints = (...values: number[]) =>
    Buffer.from(values.map((value) => (value >>> 0).toString(16).padStart(8, '0')).join(''), 'hex');
  const text = (value: string, length: number) => Buffer.from(value.padEnd(length));
  const double = (value: number) => Buffer.from(Float64Array.of(value).buffer).reverse();
  return Buffer.concat([
    text('$FL2@(#) SPSS DATA FILE', 64),
    ints(2, 2, 0, 1, -1),
    double(100),
    text('', 84),
    ints(2, 0, 0, 0, 0x050802, 0x050802),
    text('W', 8),
    ints(2, 4, 0, 0, 0x010400, 0x010400),
    text('TOWN', 8),
    ints(7, 3, 4, 8, 1, 0, 0, -1, 1, 1, 1, codePage, 999, 0),
    double(2.5),
    Buffer.from(hex, 'hex'),
    text('', 4),
  ]);
}

test('a big-endian file is read in the code page that it names', async () => {
  const read = await readText(oldFile(949, 'bcadbfef'));
  expect(read).toMatchObject({ rows: [[2.5, '서울']], reading: { encoding: 'cp949' } });
  expect(identifiersOf(read)).toEqual(['W']);
});

test('where the file names no encoding, it is asked for', async () => {
  const bytes = oldFile(2, 'bcadbfef');
  expect(await refusalOf(bytes)).toMatchObject({ code: 'wrong-encoding' });
  expect((await readText(bytes, { encoding: 'cp949' })).rows).toEqual([[2.5, '서울']]);
});

test('a string that was cut within a character loses only that character', async () => {
  expect((await readText(oldFile(65_001, 'ec849cec'))).rows).toEqual([[2.5, '서']]);
});
