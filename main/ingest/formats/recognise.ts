import { LIMITS } from '#main/engine/data/limits.ts';
import type { ForeignKind, PackedKind } from '#shared/i18n/en/formats.ts';
import { InputError } from '#shared/problem.ts';
import { firstBytes, type ByteSource } from '../byte-source.ts';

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
