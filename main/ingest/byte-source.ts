import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { InputError } from '#shared/problem.ts';

/** Small enough that a chunk's cells die young, which keeps garbage collection cheap. */
const CHUNK_BYTES = 64 * 1024;

/** Bytes that can be read from the start more than once. */
export interface ByteSource {
  size: number;
  open(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export function memorySource(bytes: Uint8Array): ByteSource {
  return {
    size: bytes.length,
    *open() {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
        yield bytes.subarray(at, at + CHUNK_BYTES);
      }
    },
  };
}

export async function fileSource(path: string): Promise<ByteSource> {
  try {
    const stats = await stat(path);
    // A pipe gives its bytes only once.
    if (!stats.isFile()) return memorySource(await readFile(path));
    return { size: stats.size, open: () => fileChunks(path) };
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw unreadable(path, error);
  }
}

function unreadable(path: string, error: unknown): InputError {
  const { code = 'EIO' } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return new InputError('no-such-table', { path });
  if (code === 'EISDIR') return new InputError('table-is-folder', { path });
  return new InputError('unreadable-table', { path, cause: code });
}
