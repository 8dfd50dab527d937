// A row that lacks a split's value can go down every branch in part. The branches then overlap,
// which ranges of one arrangement cannot do. So each waits as a copy, and takes its turn in the range.

import type { Split } from '#shared/model/tree.ts';
import { branchCount } from '#shared/tree/nodes.ts';
import { rowBitsOf, type TrainingSet } from '../data/training-set.ts';
import { branchesOf } from '../model/routing.ts';
import type { Arrangement, NodeRange } from './arrangement.ts';
import { branchFractions, type Sample } from './sample.ts';

/** The rows of one or more branches, away from the arrangement. */
interface Copy {
  /** The entries by row, then in the order of each sorted input. */
  lists: Int32Array[];
  /** These two go by position in the first list. */
  shares: Float64Array;
  branches: Int32Array;
  /** What a row that lacks the value has for a branch. */
  missing: number;
}

export interface SharedRange extends NodeRange {
  /** Set where the range's rows wait in a copy. */
  copy?: () => Copy;
  /** How much of a row that lacks the parent's value comes here. */
  fraction?: number;
}

export class RowSharing {
  /** Its shares and weights are those of the range that was entered last. */
  readonly data: TrainingSet;
  readonly #whole: TrainingSet;
  readonly #shares: Float64Array;
  readonly #weights: Float64Array;
  readonly #isKept: Uint8Array;
  readonly #rowMask: number;

  constructor(data: TrainingSet, { rows, shares }: Sample) {
    this.data = { ...data, shares: undefined };
    this.#whole = data;
    this.#shares = new Float64Array(data.rowCount);
    this.#weights = data.weights ? new Float64Array(data.rowCount) : this.#shares;
    this.#isKept = new Uint8Array(data.rowCount);
    this.#rowMask = (1 << rowBitsOf(data.rowCount)) - 1;
    rows.forEach((row, at) => this.#setShare(row, shares ? shares[at] : 1));
  }

  /** Puts a range's rows in place. Where all are whole, they can be counted instead of weighed. */
  enter(range: SharedRange, arrangement: Arrangement): void {
    const { start, end, fraction = 1 } = range;
    const copy = range.copy?.();
    if (copy) {
      const { lists, shares, branches, missing } = copy;
      range.copy = () => copy;
      listsOf(arrangement).forEach((list, index) => list.set(lists[index], start));
      // Its own rows go first, as in a sample, so that both add up to the same last bit.
      let to = start;
      for (const isShared of [false, true]) {
        for (let at = 0; at < shares.length; at++) {
          if ((branches[at] === missing) !== isShared) continue;
          const entry = (arrangement.rows[to++] = lists[0][at]);
          this.#setShare(entry & this.#rowMask, isShared ? shares[at] * fraction : shares[at]);
        }
      }
    }
    let at = start;
    while (at < end && this.#shares[arrangement.rows[at] & this.#rowMask] === 1) at++;
    const isWhole = at === end;
    this.data.shares = isWhole ? undefined : this.#shares;
    this.data.weights = isWhole ? this.#whole.weights : this.#weights;
    this.data.weightOfClass = isWhole ? this.#whole.weightOfClass : undefined;
  }

  /** The branches of the range last entered. Null where they can be partitioned in place. */
  divide(
    range: NodeRange,
    arrangement: Arrangement,
    split: Split,
    mustCopy: boolean,
  ): SharedRange[] | null {
    const { start, end, depth } = range;
    const missing = branchCount(split);
    const rows = new Uint32Array(end - start);
    for (let at = start; at < end; at++) rows[at - start] = arrangement.rows[at] & this.#rowMask;
    const branches = branchesOf(this.#whole, rows, split, missing);
    if (!mustCopy && !branches.includes(missing)) return null;
    const shares = new Float64Array(rows.length);
    const sizes = Array<number>(missing + 1).fill(0);
    for (let at = 0; at < rows.length; at++) {
      shares[at] = this.#shares[rows[at]];
      sizes[branches[at]]++;
    }
    const fractions = branchFractions(this.#whole, { rows, shares }, branches, missing);
    const lists = listsOf(arrangement).map((list) => list.subarray(start, end));
    return this.#halve({ lists, shares, branches, missing }, 0, missing).map((copy, branch) => ({
      start,
      end: start + sizes[branch] + sizes[missing],
      depth: depth + 1,
      copy,
      fraction: fractions[branch],
    }));
  }

  #setShare(row: number, share: number): void {
    const { weights } = this.#whole;
    this.#shares[row] = share;
    if (weights) this.#weights[row] = share * weights[row];
  }

  /** Many branches are copied by halves, so that the work grows only with the logarithm of their number. */
  #halve(whole: Copy, from: number, to: number): (() => Copy)[] {
    const middle = (from + to) >> 1;
    return [
      ...this.#onDemand([this.#select(whole, from, middle)], from, middle),
      ...this.#onDemand([this.#select(whole, middle, to)], middle, to),
    ];
  }

  /** The copy is let go as soon as it is taken. */
  #onDemand(held: Copy[], from: number, to: number): (() => Copy)[] {
    if (to - from === 1) return [() => held.pop()!];
    let parts: (() => Copy)[] | undefined;
    const take = (at: number): Copy => (parts ??= this.#halve(held.pop()!, from, to))[at]();
    return Array.from({ length: to - from }, (_, at) => () => take(at));
  }

  #select(whole: Copy, from: number, to: number): Copy {
    const { lists, missing } = whole;
    const [isKept, rowMask] = [this.#isKept, this.#rowMask];
    const shares = new Float64Array(whole.shares.length);
    const branches = new Int32Array(shares.length);
    let size = 0;
    for (let at = 0; at < shares.length; at++) {
      const branch = (branches[size] = whole.branches[at]);
      shares[size] = whole.shares[at];
      size += isKept[lists[0][at] & rowMask] =
        +(branch === missing) | (+(branch >= from) & +(branch < to));
    }
    const memory = new Int32Array(size * lists.length);
    return {
      lists: lists.map((list, index) =>
        keep(list, memory.subarray(index * size, (index + 1) * size), isKept, rowMask),
      ),
      shares: shares.slice(0, size),
      branches: branches.slice(0, size),
      missing,
    };
  }
}

function listsOf({ rows, orders }: Arrangement): Int32Array[] {
  return [rows, ...orders.filter((order) => order.length > 0)];
}

// Every entry is written, and only a kept one advances, so there is no branch to mispredict.
function keep(all: Int32Array, kept: Int32Array, isKept: Uint8Array, rowMask: number): Int32Array {
  for (let at = 0, count = 0; count < kept.length; at++) {
    const entry = all[at];
    kept[count] = entry;
    count += isKept[entry & rowMask];
  }
  return kept;
}
