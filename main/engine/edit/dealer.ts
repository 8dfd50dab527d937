import { NONE } from '#shared/model/tree.ts';
import type { Rule } from '../grow/draft.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { firstWhere } from '../table/first-where.ts';
import { dealRows } from './deal-rows.ts';

/** The rows at positions `start` to `end` change branch. `from` is NONE the first time. */
type OnMove = (start: number, end: number, from: number, to: number) => void;

/** Deals the same rows by one rule after another on one column, and tells which of them moved. */
export class Dealer {
  branchOf: Int32Array;
  readonly #data: TrainingSet;
  readonly #rows: Uint32Array;
  #rule: Rule | null = null;

  /** On a sorted column, `rows` must be in its order. */
  constructor(data: TrainingSet, rows: Uint32Array) {
    this.#data = data;
    this.#rows = rows;
    this.branchOf = new Int32Array(rows.length).fill(NONE);
  }

  deal(asked: Rule, { fallback, onMove }: { fallback?: number; onMove?: OnMove }): Rule {
    this.#rule = this.#slide(asked, onMove) ? asked : this.#dealAfresh(asked, fallback, onMove);
    return this.#rule;
  }

  /** Where only a threshold has moved, the rows that it passed lie together. */
  #slide({ feature, threshold, missingBranch }: Rule, onMove?: OnMove): boolean {
    const [input, rows, last] = [this.#data.inputs[feature], this.#rows, this.#rule];
    if (input.kind !== 'sorted' || !last) return false;
    const { values } = input;
    const hasMissing = Number.isNaN(values[rows[rows.length - 1]]);
    if (hasMissing && missingBranch !== last.missingBranch) return false;
    const [before, after] = [last.threshold, threshold].map((limit) =>
      firstWhere({ start: 0, end: rows.length }, (at) => !(values[rows[at]] <= limit)),
    );
    const [start, end, branch] = after > before ? [before, after, 0] : [after, before, 1];
    this.branchOf.fill(branch, start, end);
    onMove?.(start, end, 1 - branch, branch);
    return true;
  }

  #dealAfresh(asked: Rule, fallback?: number, onMove?: OnMove): Rule {
    const { rule, branchOf: next } = dealRows(this.#data, this.#rows, asked, fallback);
    const last = this.branchOf;
    for (let start = 0, end = 1; onMove && start < next.length; start = end++) {
      if (next[start] === last[start]) continue;
      while (end < next.length && next[end] === next[start] && last[end] === last[start]) end++;
      onMove(start, end, last[start], next[start]);
    }
    this.branchOf = next;
    return rule;
  }
}
