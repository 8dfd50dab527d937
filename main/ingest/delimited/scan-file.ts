import { createHash } from 'node:crypto';
import type { OnProgress } from '#shared/model/progress.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import type { ByteSource } from '../byte-source.ts';
import { type Records, excerpt, isBlank } from '../cells/records.ts';
import { decodeLines } from './decode.ts';
import type { Layout } from './detect-layout.ts';
import { streamRecords, type OnBadRow } from './stream-records.ts';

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

const TOTAL = /^(?:(?:grand )?totals?|sum|합계|총계|合計):?$/i;

/** A piece of a very wide file holds a row or two, and visiting each column for those is slow. */
const FEWEST_AT_ONCE = 6;

type Oddity = 'short-rows' | 'empty-rows' | 'repeated-header' | 'bad-rows';

/** Hands over the data rows, each at least as long as the table is wide, and accounts for all others. */
async function scanRows(
  pieces: AsyncIterable<string>,
  layout: Layout,
  skipsBadRows: boolean,
  onRows: (records: Records) => void | Promise<void>,
): Promise<{ rows: number; warnings: Warning[] }> {
  const { width } = layout;
  const oddities = new Map<Oddity, { rows: number; line: number }>();
  let awaitsHeader = layout.header;
  let rows = 0;
  let last: Records = { rows: [], lines: [] };

  function note(oddity: Oddity, line: number): void {
    const seen = oddities.get(oddity) ?? { rows: 0, line };
    oddities.set(oddity, { ...seen, rows: seen.rows + 1 });
  }

  const onBadRow: OnBadRow = (refusal, line) => {
    if (!skipsBadRows) throw refusal;
    note('bad-rows', line);
  };

  function admits(cells: string[], line: number): boolean {
    if (cells.every(isBlank)) {
      // A bare line end is not a row, unless the table has only one column.
      if (!awaitsHeader && (cells.length > 1 || width === 1)) note('empty-rows', line);
    } else if (awaitsHeader) {
      awaitsHeader = false;
    } else if (layout.isHeaderCertain && repeats(cells, layout.first)) {
      note('repeated-header', line);
    } else if (cells.length > width && !cells.slice(width).every(isBlank)) {
      onBadRow(overflow(cells, line, layout), line);
    } else {
      if (cells.length < width && isCutShort(cells, layout)) note('short-rows', line);
      while (cells.length < width) cells.push('');
      return true;
    }
    return false;
  }

  let data: Records = { rows: [], lines: [] };
  async function handOver(): Promise<void> {
    rows += data.rows.length;
    await onRows((last = data));
    data = { rows: [], lines: [] };
  }

  for await (const batch of streamRecords(pieces, layout, onBadRow)) {
    batch.rows.forEach((cells, index) => {
      if (!admits(cells, batch.lines[index])) return;
      data.rows.push(cells);
      data.lines.push(batch.lines[index]);
    });
    if (data.rows.length >= FEWEST_AT_ONCE) await handOver();
  }
  if (data.rows.length > 0) await handOver();
  const warnings: Warning[] = [...oddities].map(([code, params]) => ({ code, params }));
  return { rows, warnings: [...warnings, ...totalRow(last)] };
}

function totalRow({ rows, lines }: Records): Warning[] {
  const label =
    rows
      .at(-1)
      ?.find((cell) => !isBlank(cell))
      ?.trim() ?? '';
  if (!TOTAL.test(label)) return [];
  return [{ code: 'total-row', params: { line: lines[lines.length - 1], label } }];
}

function repeats(cells: string[], header: string[]): boolean {
  return header.every((name, index) => cells[index]?.trim() === name);
}

function isCutShort(cells: string[], { header, first }: Layout): boolean {
  return !header || first.slice(cells.length).some(Boolean);
}

function overflow(cells: string[], line: number, { width, delimiter }: Layout): InputError {
  const text = excerpt(cells.join(delimiter));
  return new InputError('too-many-cells', { line, text, cells: cells.length, columns: width });
}
