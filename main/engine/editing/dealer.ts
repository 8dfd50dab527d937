import { NONE, type Split } from '#shared/model/tree.ts';
import { limitOf } from '#shared/tree/nodes.ts';
import { firstWhere } from '../data/rows.ts';
import type { TrainingSet } from '../data/training-set.ts';
import { assignRows } from '../model/routing.ts';

/** The rows at positions `start` to `end` change branch. `from` is NONE the first time. */
type OnMove = (start: number, end: number, from: number, to: number) => void;

/** Deals the same rows by one split after another on one column, and tells which of them moved. */
export class Dealer {
  branchOf: Int32Array;
  readonly #data: TrainingSet;
  readonly #rows: Uint32Array;
  #split: Split | null = null;

  /** On a sorted column, `rows` must be in its order. */
  constructor(data: TrainingSet, rows: Uint32Array) {
    this.#data = data;
    this.#rows = rows;
    this.branchOf = new Int32Array(rows.length).fill(NONE);
  }

  deal(asked: Split, { fallback, onMove }: { fallback?: number; onMove?: OnMove }): Split {
    this.#split = this.#slide(asked, onMove) ? asked : this.#dealAfresh(asked, fallback, onMove);
    return this.#split;
  }

  /** Where only a threshold has moved, the rows that it passed lie together. */
  #slide(asked: Split, onMove?: OnMove): boolean {
    const { feature, missingBranch } = asked;
    const [input, rows, last] = [this.#data.inputs[feature], this.#rows, this.#split];
    if (input.kind !== 'sorted' || !last) return false;
    const { values } = input;
    const hasMissing = Number.isNaN(values[rows[rows.length - 1]]);
    if (hasMissing && missingBranch !== last.missingBranch) return false;
    const [before, after] = [limitOf(last), limitOf(asked)].map((limit) =>
      firstWhere({ start: 0, end: rows.length }, (at) => !(values[rows[at]] <= limit)),
    );
    const [start, end, branch] = after > before ? [before, after, 0] : [after, before, 1];
    this.branchOf.fill(branch, start, end);
    onMove?.(start, end, 1 - branch, branch);
    return true;
  }

  #dealAfresh(asked: Split, fallback?: number, onMove?: OnMove): Split {
    const { split, branchOf: next } = assignRows(this.#data, this.#rows, asked, fallback);
    const last = this.branchOf;
    for (let start = 0, end = 1; onMove && start < next.length; start = end++) {
      if (next[start] === last[start]) continue;
      while (end < next.length && next[end] === next[start] && last[end] === last[start]) end++;
      onMove(start, end, last[start], next[start]);
    }
    this.branchOf = next;
    return split;
  }
}
