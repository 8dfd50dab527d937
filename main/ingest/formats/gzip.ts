import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LIMITS } from '#main/engine/data/limits.ts';
import type { ByteSource } from '../byte-source.ts';
import { asDamage, limitUnpacked } from './refusals.ts';
import type { Extent } from './table-text.ts';

const CHUNK_BYTES = 64 * 1024;

export async function gunzipped(source: ByteSource, extent: Extent): Promise<ByteSource> {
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
