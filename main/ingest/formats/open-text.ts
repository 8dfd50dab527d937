import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LIMITS } from '#main/engine/data/limits.ts';
import type { ForeignKind, PackedKind } from '#shared/model/problems.ts';
import type { ReadingOptions } from '#shared/model/reading.ts';
import { InputError } from '#shared/problem.ts';
import { type ByteSource, firstBytes } from '../byte-source.ts';
import { type Extent, type TableText, asDamage, limitUnpacked } from './table-text.ts';

/** A format's libraries are loaded only when a file needs them. */
export async function openText(
  file: ByteSource,
  options: ReadingOptions,
  extent: Extent,
): Promise<TableText> {
  const outer = await recognise(file);
  const source = outer === 'gzip' ? await gunzipped(file, extent) : file;
  const kind = outer === 'gzip' ? await recognise(source) : outer;
  if (kind === 'gzip') throw new InputError('foreign-file', { kind: 'archive' });
  if (kind === 'xlsx') return (await import('./workbook.ts')).openWorkbook(source, options, extent);
  if (kind === 'parquet') return (await import('./parquet.ts')).openParquet(source, options);
  return { format: 'delimited', text: source };
}

const BYTES_JUDGED = 512;
/** Matched against the first bytes, in hexadecimal. */
const FOREIGN: [ForeignKind, RegExp][] = [
  // bzip2, xz, Zstandard, 7z, RAR, tar
  ['archive', /^(?:425a683.314159|fd377a585a00|28b52ffd|377abcaf|526172211a|.{514}757374617200)/],
  ['archive', /^.{514}7573746172202000/],
  ['arrow', /^4152524f573100/],
  ['database', /^53514c69746520666f726d6174203300/],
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
