import { gather } from '../data/rows.ts';
import {
  rowBitsOf,
  type CountedInput,
  type Input,
  type TrainingSet,
} from '../data/training-set.ts';
import type { Arranged, NodeRange } from './arrangement.ts';
import { CAPACITY, resident } from './kernel/memory.ts';

export function fitsInKernel({ start, end }: NodeRange, sortedCount: number): boolean {
  return (end - start) * (sortedCount + 1) <= CAPACITY;
}

/** Copies a node's range into the kernel's memory, for its whole subtree to grow there. */
export function moveIn({ data, arrangement }: Arranged, { start, end }: NodeRange): Arranged {
  let used = 0;
  const copy = (entries: Int32Array): Int32Array => {
    const range = entries.subarray(start, end);
    resident.set(range, used);
    return resident.subarray(used, (used += range.length));
  };
  const rows = copy(arrangement.rows);
  const orders = arrangement.orders.map(copy);
  return { data, arrangement: { rows, orders, isResident: true } };
}

/** Look-ups by row in a smaller table are in the cache already. */
const FEWEST_TABLE_ROWS = { classes: 1_000_000, amounts: 100_000 };
const SHRINKAGE = 8;
const FEWEST_LEVELS_LEFT = 3;

/** Whether a node's rows are so thinly spread through the table that its subtree should close them up. */
export function isWorthRenumbering(
  data: TrainingSet,
  { start, end, depth }: NodeRange,
  maxDepth: number,
): boolean {
  const share = (end - start) / data.rowCount;
  const looksUpMuch = data.classCount === 0 || data.weights;
  return (
    data.rowCount > FEWEST_TABLE_ROWS[looksUpMuch ? 'amounts' : 'classes'] &&
    share <= 1 / SHRINKAGE &&
    share > 1 / (SHRINKAGE * 64) &&
    maxDepth - depth >= FEWEST_LEVELS_LEFT
  );
}

/** The node as a table of its own, its rows numbered from 0. Its range of the arrangement is rewritten. */
export function renumber({ data, arrangement }: Arranged, { start, end }: NodeRange): Arranged {
  const rows = arrangement.rows.subarray(start, end);
  const orders = arrangement.orders.map((order) => order.subarray(start, end));
  const oldBits = rowBitsOf(data.rowCount);
  const oldRows = rows.map((entry) => entry & ((1 << oldBits) - 1));
  const ranks = new Ranks(oldRows, data.rowCount);
  for (const entries of [rows, ...orders]) ranks.rewrite(entries, oldBits, rowBitsOf(rows.length));

  const amounts = (all: Float64Array): Float64Array =>
    gather(all, oldRows, new Float64Array(rows.length));
  const codes = (all: Int32Array): Int32Array => gather(all, oldRows, new Int32Array(rows.length));
  const counted = (input: CountedInput): CountedInput => ({ ...input, codes: codes(input.codes) });
  let places: Int32Array | undefined;
  const inputs = data.inputs.map((input): Input => {
    if (input.kind === 'counted') return counted(input);
    if (input.kind === 'sorted')
      return { ...input, places: (places ??= input.places ? codes(input.places) : oldRows) };
    const ordinal = input.ordinal && { ...input.ordinal, places: counted(input.ordinal.places) };
    return { ...input, codes: codes(input.codes), ordinal };
  });
  const targets = data.classCount === 0 ? amounts(data.targets) : data.targets;
  const weights = data.weights && amounts(data.weights);
  return {
    data: { ...data, rowCount: rows.length, inputs, targets, weights },
    arrangement: { rows, orders },
  };
}

/** Each row's position among some ascending rows, from two bits per table row, to stay in the cache. */
class Ranks {
  /** For every 32 table rows: a bit for each that is present, then how many come before them. */
  readonly #words: Int32Array;

  constructor(rows: Int32Array, rowCount: number) {
    this.#words = new Int32Array(2 * ((rowCount >> 5) + 1));
    for (let at = rows.length - 1; at >= 0; at--) {
      this.#words[2 * (rows[at] >> 5)] |= 1 << rows[at];
      this.#words[2 * (rows[at] >> 5) + 1] = at;
    }
  }

  rewrite(entries: Int32Array, oldBits: number, newBits: number): void {
    const words = this.#words;
    const oldMask = (1 << oldBits) - 1;
    for (let at = 0; at < entries.length; at++) {
      const row = entries[at] & oldMask;
      const word = (row >> 5) << 1;
      const rank = words[word + 1] + countBits(words[word] & ~(-1 << row));
      entries[at] = rank | ((entries[at] >>> oldBits) << newBits);
    }
  }
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
