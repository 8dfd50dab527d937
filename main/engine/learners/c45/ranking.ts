// Each input is sorted once, for the whole table. A node inherits its rows in that order.

import type { SortedInput, TrainingSet } from '../../data/training-set.ts';
import type { Division } from './sample.ts';

/** An entry is a row, with its top bit set if its value differs from the one before it. */
export const ROW_BITS = 0x7f_ff_ff_ff;

/** For each sorted input, a node's rows by ascending value, from `start` to `end`. */
export interface Ranking {
  lists: Int32Array[];
  start: number;
  end: number;
}

export class Ranker {
  readonly #inputs: SortedInput[];
  readonly #branchOfRow: Int32Array;
  readonly #branches: Int32Array;
  readonly #dealt: Int32Array;

  constructor({ inputs, rowCount }: TrainingSet) {
    this.#inputs = inputs.filter((input) => input.kind === 'sorted');
    this.#branchOfRow = new Int32Array(rowCount);
    this.#branches = new Int32Array(rowCount);
    this.#dealt = new Int32Array(rowCount);
  }

  rank(rows: Uint32Array): Ranking {
    const isMember = new Uint8Array(this.#branchOfRow.length);
    for (const row of rows) isMember[row] = 1;
    const lists = this.#inputs.map(({ order, values }) => {
      const list = new Int32Array(rows.length);
      for (let at = 0, to = 0, last = NaN; at < order.length; at++) {
        const row = order[at];
        if (!isMember[row]) continue;
        list[to++] = row | (+(values[row] !== last) << 31);
        last = values[row];
      }
      return list;
    });
    return { lists, start: 0, end: rows.length };
  }

  /** Rearranges a node's ranking in place, and makes each branch's on demand. */
  divide(ranking: Ranking, rows: Uint32Array, division: Division): (branch: number) => Ranking {
    const { branchAt, known, missing } = division;
    for (let at = 0; at < rows.length; at++) this.#branchOfRow[rows[at]] = branchAt[at];
    const { lists, start, end } = ranking;
    const starts = new Int32Array(known.length + 1).fill(start);
    known.forEach((part, branch) => (starts[branch + 1] = starts[branch] + part.rows.length));
    const [next, lastRun] = [starts.slice(), starts.slice()];
    for (const list of lists) {
      next.set(starts);
      this.#deal(list, start, end, next, lastRun.fill(-1));
    }
    const lacking = { lists, start: end - missing.rows.length, end };
    return (branch) => {
      const own = { lists, start: starts[branch], end: starts[branch + 1] };
      return missing.rows.length > 0 ? this.#merge(own, lacking) : own;
    };
  }

  #deal(list: Int32Array, start: number, end: number, next: Int32Array, lastRun: Int32Array): void {
    const [branchOfRow, branches, dealt] = [this.#branchOfRow, this.#branches, this.#dealt];
    // Looked up in a pass of their own, since a store that waits on a cache miss stalls the loop.
    for (let at = start; at < end; at++) branches[at] = branchOfRow[list[at] & ROW_BITS];
    for (let at = start, run = 0; at < end; at++) {
      const branch = branches[at];
      run += list[at] >>> 31;
      dealt[next[branch]++] = (list[at] & ROW_BITS) | (+(lastRun[branch] !== run) << 31);
      lastRun[branch] = run;
    }
    list.set(dealt.subarray(start, end), start);
  }

  #merge(a: Ranking, b: Ranking): Ranking {
    const size = a.end - a.start + b.end - b.start;
    const lists = this.#inputs.map(({ values }, index) => {
      const from = a.lists[index];
      const list = new Int32Array(size);
      for (let to = 0, i = a.start, j = b.start, last = NaN; to < size; to++) {
        const x = i < a.end ? values[from[i] & ROW_BITS] : NaN;
        const y = j < b.end ? values[from[j] & ROW_BITS] : NaN;
        const isFirst = x <= y || (i < a.end && Number.isNaN(y));
        const value = isFirst ? x : y;
        list[to] = (from[isFirst ? i++ : j++] & ROW_BITS) | (+(value !== last) << 31);
        last = value;
      }
      return list;
    });
    return { lists, start: 0, end: size };
  }
}
