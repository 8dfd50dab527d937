import { once } from 'node:events';
import { Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';

import { fileSource, memorySource, type ByteSource } from '#main/ingest/byte-source.ts';
import { joinShared } from '#main/ingest/columns/growing-array.ts';
import { profileColumn } from '#main/ingest/profile/profile-column.ts';
import { readSource, type ReadResult } from '#main/ingest/read-table.ts';
import type { ColumnProfile } from '#shared/model/dataset.ts';
import type { ReadingOptions } from '#shared/model/reading.ts';
import type { JobContext } from './job.ts';

/** Lets compression, which has a thread of its own, run beside parsing instead of by turns. */
const BACKLOG_BYTES = 4 * 2 ** 20;

/** A file's bytes, kept so that it can be read again in another way. */
export interface KeptSource {
  gzipped: Uint8Array;
  size: number;
}

export type TableBytes = { path: string } | { text: string } | KeptSource;

export interface ReadOrder {
  from: TableBytes;
  reading: ReadingOptions;
}

export interface ReadDataset extends ReadResult {
  profiles: ColumnProfile[];
  source: KeptSource;
}

export async function readDataset(
  { from, reading }: ReadOrder,
  { onProgress }: JobContext,
): Promise<ReadDataset> {
  const source = await sourceOf(from);
  const zipper = createZipper();
  const result = await readSource(source, reading, { onProgress, onBytes: zipper.write });
  return {
    ...result,
    profiles: result.table.columns.map(profileColumn),
    source: { gzipped: await zipper.finish(), size: source.size },
  };
}

export async function sourceOf(from: TableBytes): Promise<ByteSource> {
  if ('path' in from) return fileSource(from.path);
  return 'text' in from ? memorySource(Buffer.from(from.text)) : unzipped(from);
}

function unzipped({ gzipped, size }: KeptSource): ByteSource {
  return { size, open: () => Readable.from(memorySource(gzipped).open()).pipe(createGunzip()) };
}

function createZipper() {
  const chunks: Uint8Array[] = [];
  const gzip = createGzip({ level: 1, chunkSize: 2 ** 17 }).on('data', (chunk: Uint8Array) =>
    chunks.push(chunk),
  );
  return {
    write: async (bytes: Uint8Array): Promise<void> => {
      gzip.write(bytes);
      if (gzip.writableLength > BACKLOG_BYTES) await once(gzip, 'drain');
    },
    finish: async (): Promise<Uint8Array> => {
      await once(gzip.end(), 'end');
      return joinShared(Uint8Array, chunks);
    },
  };
}
