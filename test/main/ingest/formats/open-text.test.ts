import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { memorySource } from '#main/ingest/byte-source.ts';
import { readSource } from '#main/ingest/read-table.ts';
import { readText } from '../read-text.ts';
import { lowerLimit, PARQUET, refusalOf, SAV, WORKBOOK, zipped } from './samples.ts';

const GZIP = gzipSync(`a;b\n${'1,5;x\n'.repeat(3)}`);
const OLD_OFFICE = Buffer.from('d0cf11e0a1b11ae10000', 'hex');
const FORMATS = Object.entries({ gzip: GZIP, xlsx: WORKBOOK, parquet: PARQUET, sav: SAV });

test('gzipped text is read like any other', async () => {
  expect((await readText(GZIP)).rows[2]).toEqual([1.5, 'x']);
});

test.each(FORMATS)('%s: the file’s own bytes are kept, and read alike again', async (_, bytes) => {
  const kept = [];
  const onBytes = (chunk) => void kept.push(chunk);
  const { sha256, reading } = await readSource(memorySource(bytes), {}, { onBytes });
  expect(sha256).toBe(createHash('sha256').update(bytes).digest('hex'));
  const again = await readText(Buffer.concat(kept), reading, 7);
  expect(again.rows).toEqual((await readText(bytes)).rows);
});

test.each(FORMATS)('%s: a file cut short is refused as damaged', async (kind, bytes) => {
  const refusal = await refusalOf(bytes.subarray(0, Math.floor(bytes.length * 0.7)));
  expect(refusal).toMatchObject({ code: 'damaged-file', params: { kind } });
});

test.each([
  ['foreign-file', 'xls', OLD_OFFICE],
  [
    'encrypted-file',
    'xlsx',
    Buffer.concat([OLD_OFFICE, Buffer.from('EncryptedPackage', 'utf16le')]),
  ],
  ['encrypted-file', 'parquet', 'PARE\x1c\0\0\0'],
  ['foreign-file', 'archive', zipped({ 'a.csv': Buffer.from('a\n1\n') })],
  ['foreign-file', 'archive', gzipSync(`${'a.csv'.padEnd(257, '\0')}ustar\0`)],
  ['foreign-file', 'spreadsheet', zipped({ 'content.xml': Buffer.from('<a/>') })],
  ['foreign-file', 'spss', '$FL3@(#) IBM SPSS STATISTICS'],
  ['foreign-file', 'spss', `${' '.repeat(40)}ASCII SPSS PORT FILE`],
  ['encrypted-file', 'sav', '\x1c\0\0\0\0\0\0\0ENCRYPTEDSAV'],
  ['foreign-file', 'stata', '<stata_dta><header><release>118'],
  ['foreign-file', 'stata', 'r\x02\x01\0\x03\0'],
  ['foreign-file', 'sas', Buffer.from(`${'00'.repeat(12)}c2ea8160b31411cfbd92`, 'hex')],
  ['foreign-file', 'sas', 'HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!!'],
  ['foreign-file', 'document', '%PDF-1.7\n'],
  ['foreign-file', 'database', 'SQLite format 3\0'],
])('%s: %s', async (code, kind, bytes) => {
  expect(await refusalOf(bytes)).toEqual({ code, params: { kind } });
});

test.each(['PAR1', 'PARENT', 'PK', '$FL2', '@relations'])(
  'a first column named %s is still text',
  async (name) => {
    expect((await readText(`${name}\tb\r\n1\t2\r\n`)).names).toEqual([name, 'b']);
  },
);

test('gzip that unpacks past the limit is refused', async () => {
  lowerLimit('unpackedBytes', 10);
  expect(await refusalOf(GZIP)).toMatchObject({ code: 'unpacks-too-large' });
});
