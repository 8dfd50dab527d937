import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { LIMITS } from '#main/engine/data/limits.ts';
import type { ForeignKind, PackedKind } from '#shared/model/problems.ts';
import { InputError } from '#shared/problem.ts';
import { type ByteSource, firstBytes } from '../byte-source.ts';
import type { ReadRequest } from '../delimited/plan-columns.ts';
import { isArff, openArff } from './arff.ts';
import { openOrange, orangeHeader } from './orange.ts';
import { type Extent, type TableText, asDamage, limitUnpacked } from './table-text.ts';

/** A format's libraries are loaded only when a file needs them. */
export async function openText(
  file: ByteSource,
  options: ReadRequest,
  extent: Extent,
): Promise<TableText> {
  const outer = await recognise(file);
  const source = outer === 'gzip' ? await gunzipped(file, extent) : file;
  const kind = outer === 'gzip' ? await recognise(source) : outer;
  if (kind === 'gzip') throw new InputError('foreign-file', { kind: 'archive' });
  if (kind === 'xlsx') return (await import('./workbook.ts')).openWorkbook(source, options, extent);
  if (kind === 'parquet') return (await import('./parquet.ts')).openParquet(source, options);
  if (kind === 'sav') return (await import('./sav.ts')).openSav(source, options);
  return (await openDeclared(source, options)) ?? { format: 'delimited', text: source };
}

const HEADER_BYTES = 2 ** 20;

/** Text whose header declares its columns. Whoever says where the table begins gets plain text. */
async function openDeclared(
  source: ByteSource,
  options: ReadRequest,
): Promise<TableText | undefined> {
  if (options.header === false || options.headerRows || options.skip) return undefined;
  // Keywords are ASCII, so any encoding will do that a byte-order mark does not rule out.
  const opening = legacyHookDecode(await firstBytes(source, HEADER_BYTES), 'utf-8');
  if (isArff(opening)) return openArff(source, options);
  const header = orangeHeader(opening);
  return header && openOrange(source, header, options);
}

const BYTES_JUDGED = 512;
/** Matched against the first bytes, in hexadecimal. */
const FOREIGN: [ForeignKind, RegExp][] = [
  // bzip2, xz, Zstandard, 7z, RAR, tar
  ['archive', /^(?:425a683.314159|fd377a585a00|28b52ffd|377abcaf|526172211a|.{514}757374617200)/],
  ['archive', /^.{514}7573746172202000/],
  ['arrow', /^4152524f573100/],
  ['database', /^53514c69746520666f726d6174203300/],
  // “$FL3”, and the portable format's own name
  ['spss', /^(?:24464c334028232920|(?:..){40,}?5350535320504f52542046494c45)/],
  // “<stata_dta>”, or a version, a byte order and the file's type
  ['stata', /^(?:3c73746174615f6474613e|(?:6[6-9c-f]|7[0-3])0[12]0100)/],
  // .sas7bdat, and the transport format's “HEADER RECORD*******LIB”
  ['sas', /^(?:0{24}c2ea8160b31411cf|484541444552205245434f5244(?:2a){7}4c4942)/],
  // PDF, PNG, JPEG
  ['document', /^(?:255044462d|89504e470d0a|ffd8ff)/],
];
const OLD_OFFICE = 'd0cf11e0a1b11ae1';
/** An encrypted .xlsx is wrapped in the old Office container, under this name. */
const ENCRYPTED_PART = Buffer.from('EncryptedPackage', 'utf16le');

/** Goes by the content, which a pipe has too and a wrong extension cannot change. */
export async function recognise(source: ByteSource): Promise<PackedKind | 'text'> {
  const opening = (await firstBytes(source, BYTES_JUDGED)).toString('hex');
  if (opening.startsWith('1f8b')) return 'gzip';
  if (/^504b(?:0304|0506)/.test(opening)) return 'xlsx';
  // “PAR1” and “PARE” may also begin a column's name, but then no control character follows.
  const isBinary = /^(?:..)*?(?:0[0-8]|1[0-9])/.test(opening.slice(0, 64));
  if (isBinary && opening.startsWith('50415231')) return 'parquet';
  if (isBinary && opening.startsWith('50415245')) {
    throw new InputError('encrypted-file', { kind: 'parquet' });
  }
  // “$FL2@(#) ”, and “ENCRYPTEDSAV”
  if (opening.startsWith('24464c324028232920')) return 'sav';
  if (opening.startsWith('454e43525950544544534156', 16)) {
    throw new InputError('encrypted-file', { kind: 'sav' });
  }
  if (opening.startsWith(OLD_OFFICE)) {
    throw (await firstBytes(source, LIMITS.workbookBytes)).includes(ENCRYPTED_PART)
      ? new InputError('encrypted-file', { kind: 'xlsx' })
      : new InputError('foreign-file', { kind: 'xls' });
  }
  const [kind] = FOREIGN.find(([, signature]) => signature.test(opening)) ?? [];
  if (kind) throw new InputError('foreign-file', { kind });
  return 'text';
}

const CHUNK_BYTES = 64 * 1024;

async function gunzipped(source: ByteSource, extent: Extent): Promise<ByteSource> {
  const open = (): AsyncGenerator<Uint8Array> => unpack(source);
  if (extent === 'opening') return { size: source.size, open };
  // Gzip states no size that can be trusted. Counting finds excess and damage before any parsing.
  let size = 0;
  for await (const bytes of open()) size += bytes.length;
  return { size, open };
}

async function* unpack(source: ByteSource): AsyncGenerator<Uint8Array> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure at either end destroys `gunzip`, and so comes out of the loop below.
  pipeline(Readable.from(source.open()), gunzip, () => {});
  let size = 0;
  try {
    for await (const bytes of gunzip as AsyncIterable<Uint8Array>) {
      size += bytes.length;
      limitUnpacked('gzip', size, LIMITS.unpackedBytes);
      yield bytes;
    }
  } catch (error) {
    throw asDamage('gzip', error);
  }
}
