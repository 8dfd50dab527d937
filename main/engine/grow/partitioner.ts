import { rowBitsOf, type Input, type TrainingSet } from '../prepare/training-set.ts';
import { branchCount, type Split } from '../split/split.ts';

// A thread partitions one node at a time, so all its partitioners share this scratch space.
/** By table row, one bit each: the side of a two-way split. So small, it stays in the cache. */
let sides = new Int32Array();
/** By table row: the branch of a wider split. */
let branchOf = new Int32Array();
let spare = new Int32Array();

const BLOCK = 1024;
const fetchedBranches = new Int32Array(BLOCK);

/**
 * Moves a node's rows into its branches, keeping their order. `bounds` are where each branch's
 * range starts, then where the last ends.
 */
export class Partitioner {
  readonly #inputs: Input[];
  readonly #rowMask: number;
  #branchOfCode = new Int32Array();

  constructor({ inputs, rowCount }: TrainingSet) {
    this.#inputs = inputs;
    this.#rowMask = (1 << rowBitsOf(rowCount)) - 1;
    if (spare.length >= rowCount) return;
    sides = new Int32Array((rowCount >> 5) + 1);
    branchOf = new Int32Array(rowCount);
    spare = new Int32Array(rowCount);
  }

  /** Notes each row's branch under the split, and returns the bounds. */
  assign(split: Split, rows: Int32Array, start: number, end: number): number[] {
    const input = this.#inputs[split.feature];
    const count = branchCount(split);
    if (input.kind === 'levels') this.#mapCodes(split, input.missingCode);
    const bounds = [start];
    for (let branch = 0; branch < count; branch++) bounds.push(0);
    for (let first = start; first < end; first += BLOCK) {
      const length = Math.min(BLOCK, end - first);
      if (input.kind === 'levels') this.#fetchByCode(input.codes, rows, first, length);
      else this.#fetchByValue(split, input.values, rows, first, length);
      for (let at = 0; at < length; at++) {
        mark(rows[first + at] & this.#rowMask, fetchedBranches[at], count);
        bounds[fetchedBranches[at] + 1]++;
      }
    }
    for (let branch = 0; branch < count; branch++) bounds[branch + 1] += bounds[branch];
    return bounds;
  }

  /** Notes each row's branch from `rows` that have been partitioned already. */
  follow(rows: Int32Array, bounds: readonly number[]): void {
    const count = bounds.length - 1;
    for (let branch = 0; branch < count; branch++) {
      const end = bounds[branch + 1];
      for (let at = bounds[branch]; at < end; at++) mark(rows[at] & this.#rowMask, branch, count);
    }
  }

  partition(order: Int32Array, bounds: readonly number[]): void {
    if (bounds.length === 3)
      partitionInTwo(order, bounds[0], bounds[2], this.#rowMask, sides, spare);
    else partitionInMany(order, bounds, this.#rowMask);
  }

  #mapCodes({ groups, missingBranch }: Split, missingCode: number): void {
    if (this.#branchOfCode.length <= missingCode)
      this.#branchOfCode = new Int32Array(missingCode + 1);
    groups?.forEach((group, branch) => {
      for (const code of group) this.#branchOfCode[code] = branch;
    });
    this.#branchOfCode[missingCode] = missingBranch;
  }

  #fetchByCode(codes: Int32Array, rows: Int32Array, first: number, length: number): void {
    const branchOfCode = this.#branchOfCode;
    const rowMask = this.#rowMask;
    for (let at = 0; at < length; at++)
      fetchedBranches[at] = branchOfCode[codes[rows[first + at] & rowMask]];
  }

  #fetchByValue(
    split: Split,
    values: Float64Array,
    rows: Int32Array,
    first: number,
    length: number,
  ): void {
    const { threshold, missingBranch } = split;
    const rowMask = this.#rowMask;
    for (let at = 0; at < length; at++) {
      const value = values[rows[first + at] & rowMask];
      fetchedBranches[at] = Number.isNaN(value) ? missingBranch : +(value > threshold);
    }
  }
}

function mark(row: number, branch: number, count: number): void {
  if (count > 2) branchOf[row] = branch;
  else sides[row >> 5] = (sides[row >> 5] & ~(1 << row)) | (branch << row);
}

const SIDES_AT_ONCE = 30;
const SHORT_COPY = 64;

// The sides of some rows are gathered in one integer first, so that no store waits on a look-up.
// Each row is then written to both sides and only one advances: there is no branch to mispredict.
function partitionInTwo(
  order: Int32Array,
  start: number,
  end: number,
  rowMask: number,
  bits: Int32Array,
  rights: Int32Array,
): void {
  let left = start;
  let right = 0;
  for (let first = start; first < end; first += SIDES_AT_ONCE) {
    const last = Math.min(end, first + SIDES_AT_ONCE) - 1;
    let gathered = 0;
    for (let at = last; at >= first; at--) {
      const row = order[at] & rowMask;
      gathered = (gathered << 1) | ((bits[row >> 5] >> row) & 1);
    }
    for (let at = first; at <= last; at++, gathered >>= 1) {
      const entry = order[at];
      order[left] = entry;
      rights[right] = entry;
      left = (left + (~gathered & 1)) | 0;
      right = (right + (gathered & 1)) | 0;
    }
  }
  if (right > SHORT_COPY) order.set(rights.subarray(0, right), left);
  else for (let at = 0; at < right; at++) order[left + at] = rights[at];
}

function partitionInMany(order: Int32Array, bounds: readonly number[], rowMask: number): void {
  const next = bounds.slice();
  const [start, end] = [bounds[0], bounds[bounds.length - 1]];
  for (let at = start; at < end; at++) spare[at] = order[at];
  for (let at = start; at < end; at++) order[next[branchOf[spare[at] & rowMask]]++] = spare[at];
}
