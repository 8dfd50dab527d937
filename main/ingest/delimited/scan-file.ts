import { createHash } from 'node:crypto';
import type { OnProgress } from '#shared/model/progress.ts';
import type { Warning } from '#shared/model/warnings.ts';
import type { ByteSource } from '../byte-source.ts';
import type { Records } from '../cells/records.ts';
import { decodeLines } from './decode.ts';
import type { Layout } from './detect-layout.ts';
import { ColumnSums } from './foot.ts';
import { RowSorter } from './sort-rows.ts';
import { streamRecords } from './stream-records.ts';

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
  const sorter = new RowSorter(layout, skipBadRows);
  const pieces = decodeLines({ ...source, open }, encoding);
  let rows = 0;
  async function handOver(records: Records, held = 0): Promise<void> {
    rows += records.rows.length;
    if (records.rows.length > 0) await onRows(records, (fraction * rows) / (rows + held));
  }
  for await (const records of sorted(pieces, layout, sorter)) await handOver(records, sorter.held);
  // Only a file that ends in what may be a total pays for adding up, with a pass of its own.
  await handOver(await sorter.finish(() => sumRows(source, encoding, layout)));
  return { rows, warnings: sorter.warnings(), sha256: hash.digest('hex') };
}

/** A piece of a very wide file holds a row or two, and visiting each column for those is slow. */
const FEWEST_AT_ONCE = 6;

/** The data rows, but for the last few, which stay in the sorter. */
async function* sorted(
  pieces: AsyncIterable<string>,
  layout: Layout,
  sorter: RowSorter,
): AsyncGenerator<Records> {
  for await (const records of streamRecords(
    pieces,
    layout,
    layout.linesAbove,
    sorter.onBrokenQuote,
  )) {
    sorter.add(records);
    if (sorter.ready >= FEWEST_AT_ONCE) yield sorter.take();
  }
  yield sorter.take();
}

async function sumRows(source: ByteSource, encoding: string, layout: Layout): Promise<ColumnSums> {
  const sums = new ColumnSums(layout.width);
  const sorter = new RowSorter(layout, true);
  for await (const { rows } of sorted(decodeLines(source, encoding), layout, sorter)) {
    for (const cells of rows) sums.add(cells);
  }
  return sums;
}
