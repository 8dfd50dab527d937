import type { Input, TrainingSet } from '../prepare/training-set.ts';
import { branchCount, type Split } from '../split/split.ts';

/**
 * Moves a node's rows into its branches, keeping their order. `bounds` are where each branch's
 * range starts, then where the last ends.
 */
export class Partitioner {
  readonly #inputs: Input[];
  /** By table row. One byte keeps the look-ups of two-way splits in the cache. */
  readonly #sideOf: Uint8Array;
  readonly #branchOf: Int32Array;
  readonly #spare: Uint32Array;
  #branchOfCode = new Int32Array();

  constructor({ inputs, rowCount }: TrainingSet) {
    this.#inputs = inputs;
    this.#sideOf = new Uint8Array(rowCount);
    this.#branchOf = new Int32Array(rowCount);
    this.#spare = new Uint32Array(rowCount);
  }

  /** Notes each row's branch under the split, and returns the bounds. */
  assign(split: Split, rows: Uint32Array, start: number, end: number): number[] {
    const input = this.#inputs[split.feature];
    if (input.kind !== 'levels')
      return this.#assignByThreshold(split, input.values, rows, start, end);
    const { codes, missingCode } = input;
    if (this.#branchOfCode.length <= missingCode)
      this.#branchOfCode = new Int32Array(missingCode + 1);
    const branchOfCode = this.#branchOfCode;
    split.groups?.forEach((group, branch) => {
      for (const code of group) branchOfCode[code] = branch;
    });
    branchOfCode[missingCode] = split.missingBranch;
    const sizes = new Int32Array(branchCount(split));
    const marks = sizes.length === 2 ? this.#sideOf : this.#branchOf;
    for (let at = start; at < end; at++) {
      const branch = branchOfCode[codes[rows[at]]];
      marks[rows[at]] = branch;
      sizes[branch]++;
    }
    const bounds = [start];
    for (let branch = 0; branch < sizes.length; branch++)
      bounds.push(bounds[branch] + sizes[branch]);
    return bounds;
  }

  /** Notes each row's branch from `rows` that another thread has partitioned. */
  follow(rows: Uint32Array, bounds: readonly number[]): void {
    const marks = bounds.length === 3 ? this.#sideOf : this.#branchOf;
    for (let branch = 0; branch < bounds.length - 1; branch++) {
      for (let at = bounds[branch]; at < bounds[branch + 1]; at++) marks[rows[at]] = branch;
    }
  }

  partition(order: Uint32Array, bounds: readonly number[]): void {
    if (bounds.length === 3) partitionInTwo(order, bounds[0], bounds[2], this.#sideOf, this.#spare);
    else partitionInMany(order, bounds, this.#branchOf, this.#spare);
  }

  #assignByThreshold(
    { threshold, missingBranch }: Split,
    values: Float64Array,
    rows: Uint32Array,
    start: number,
    end: number,
  ): number[] {
    const sideOf = this.#sideOf;
    let rightRows = 0;
    for (let at = start; at < end; at++) {
      const value = values[rows[at]];
      const side = Number.isNaN(value) ? missingBranch : Number(value > threshold);
      sideOf[rows[at]] = side;
      rightRows += side;
    }
    return [start, end - rightRows, end];
  }
}

const SHORT_COPY = 64;

// Each row is written to both sides and only one advances: there is no branch to mispredict.
function partitionInTwo(
  order: Uint32Array,
  start: number,
  end: number,
  sideOf: Uint8Array,
  spare: Uint32Array,
): void {
  let left = start;
  let right = 0;
  for (let at = start; at < end; at++) {
    const row = order[at];
    const side = sideOf[row];
    order[left] = row;
    spare[right] = row;
    left += 1 - side;
    right += side;
  }
  if (right > SHORT_COPY) order.set(spare.subarray(0, right), left);
  else for (let at = 0; at < right; at++) order[left + at] = spare[at];
}

function partitionInMany(
  order: Uint32Array,
  bounds: readonly number[],
  branchOf: Int32Array,
  spare: Uint32Array,
): void {
  const next = bounds.slice();
  const [start, end] = [bounds[0], bounds[bounds.length - 1]];
  for (let at = start; at < end; at++) spare[at] = order[at];
  for (let at = start; at < end; at++) order[next[branchOf[spare[at]]]++] = spare[at];
}
