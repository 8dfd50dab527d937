import { createHash } from 'node:crypto';
import type { Warning } from '#shared/i18n/notices.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import type { ByteSource } from '../byte-source.ts';
import { decodeLines } from './decode.ts';
import type { Layout } from './detect-layout.ts';
import type { Records } from './records.ts';
import { scanRows } from './scan-rows.ts';

export interface ReadObservers {
  onProgress?: OnProgress;
  /** Is given every byte that the table was read from, once and in order. */
  onBytes?: (bytes: Uint8Array) => void | Promise<void>;
}

export interface Input {
  source: ByteSource;
  encoding: string;
  missing: string[];
  layout: Layout;
  skipBadRows?: boolean;
}

/** One pass over the data rows. */
export async function scanFile(
  { source, encoding, layout, skipBadRows = false }: Input,
  onRows: (records: Records, shareRead: number) => void | Promise<void>,
  { onProgress, onBytes }: ReadObservers = {},
): Promise<{ rows: number; warnings: Warning[]; sha256: string }> {
  const hash = createHash('sha256');
  let fraction = 0;
  async function* open(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const bytes of source.open()) {
      hash.update(bytes);
      await onBytes?.(bytes);
      done += bytes.length;
      fraction = Math.min(1, done / source.size);
      yield bytes;
      onProgress?.({ phase: 'reading', fraction });
    }
  }
  const pieces = decodeLines({ ...source, open }, encoding);
  const scanned = await scanRows(pieces, layout, skipBadRows, (rows) => onRows(rows, fraction));
  return { ...scanned, sha256: hash.digest('hex') };
}
