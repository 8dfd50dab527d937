import { executorFor, type Executor, type Task } from '../data/executor.ts';
import { sharedArray } from '../data/rows.ts';
import { RowSorter } from '../data/sort-rows.ts';
import { rowBitsOf, valueAt, type SortedInput, type TrainingSet } from '../data/training-set.ts';

/**
 * The rows of one fit. A node is the same range of each array, and splitting it partitions each
 * stably, so that nothing is ever sorted again.
 *
 * An entry holds a row's number in its low bits and its label above them. Looking the label up
 * instead would miss the cache on nearly every row.
 */
export interface Arrangement {
  /** Entries by ascending row within a node, unless rows are shared among branches. */
  rows: Int32Array;
  /** By feature: entries in order of value within a node. Empty for inputs that are counted. */
  orders: Int32Array[];
  /** Whether they all lie one after another in this thread's kernel memory. */
  isResident?: boolean;
}

/** A node that is yet to be grown: a range of the arrangement. */
export interface NodeRange {
  start: number;
  end: number;
  depth: number;
}

/** Some data, and the arrangement of its rows. */
export interface Arranged {
  data: TrainingSet;
  arrangement: Arrangement;
}

interface Selection {
  /** By table row: 0 where it is left out, else one more than its label. */
  tags: Uint8Array | Uint16Array;
  rowBits: number;
}

interface Copy {
  all: Uint32Array;
  chosen: Int32Array;
}

/** Sorting a row costs about as much as passing over this many. */
const SORTING_COST = 32;

export const selectTask: Task<Selection, Copy, void> = {
  name: 'select',
  start: (selection) => (copy) => select(selection, copy),
};

export async function arrange(
  data: TrainingSet,
  rows: Uint32Array,
  executor: Executor,
): Promise<Arrangement> {
  const size = rows.length;
  if (size * SORTING_COST < data.rowCount) return sortAfresh(data, rows);
  const sortedCount = data.inputs.filter((input) => input.kind === 'sorted').length;
  const memory = sharedArray(Int32Array, size * (sortedCount + 1));
  const copies: Copy[] = [{ all: rows, chosen: memory.subarray(0, size) }];
  const orders = data.inputs.map((input) => {
    if (input.kind !== 'sorted') return memory.subarray(0, 0);
    const chosen = memory.subarray(copies.length * size, (copies.length + 1) * size);
    copies.push({ all: input.order, chosen });
    return chosen;
  });
  const selection = { tags: tagRows(data, rows), rowBits: rowBitsOf(data.rowCount) };
  await executorFor(executor, data.rowCount * sortedCount).map(selectTask, selection, copies);
  return { rows: copies[0].chosen, orders };
}

/** A few rows are sorted sooner than they are picked out of each column's whole order. */
function sortAfresh(data: TrainingSet, rows: Uint32Array): Arrangement {
  const size = rows.length;
  const rowBits = rowBitsOf(data.rowCount);
  const entries = sharedArray(Int32Array, size);
  entries.set(data.classCount > 0 ? rows.map((row) => row | (data.labels[row] << rowBits)) : rows);
  const sorter = new RowSorter(size);
  const [values, ranked] = [new Float64Array(size), new Uint32Array(size)];
  const orderOf = (input: SortedInput): Int32Array => {
    const order = sharedArray(Int32Array, size);
    for (let at = 0; at < size; at++) values[at] = valueAt(input, rows[at]);
    sorter.sort(values, ranked);
    for (let at = 0; at < size; at++) order[at] = entries[ranked[at]];
    return order;
  };
  const none = entries.subarray(0, 0);
  return {
    rows: entries,
    orders: data.inputs.map((input) => (input.kind === 'sorted' ? orderOf(input) : none)),
  };
}

function tagRows(
  { rowCount, classCount, labels }: TrainingSet,
  rows: Uint32Array,
): Selection['tags'] {
  const tags =
    classCount < 256 ? sharedArray(Uint8Array, rowCount) : sharedArray(Uint16Array, rowCount);
  for (let at = 0; at < rows.length; at++)
    tags[rows[at]] = classCount > 0 ? labels[rows[at]] + 1 : 1;
  return tags;
}

// Four look-ups go ahead of their stores, so that their cache misses overlap. Every row is written,
// and only a chosen one advances, so there is no branch to mispredict.
function select({ tags, rowBits }: Selection, { all, chosen }: Copy): void {
  const size = chosen.length | 0;
  let count = 0;
  let at = 0;
  for (; count + 4 <= size; at += 4) {
    const first = all[at] | 0;
    const second = all[at + 1] | 0;
    const third = all[at + 2] | 0;
    const fourth = all[at + 3] | 0;
    const firstTag = tags[first];
    const secondTag = tags[second];
    const thirdTag = tags[third];
    const fourthTag = tags[fourth];
    chosen[count] = first | ((firstTag - 1) << rowBits);
    chosen[(count += +(firstTag > 0))] = second | ((secondTag - 1) << rowBits);
    chosen[(count += +(secondTag > 0))] = third | ((thirdTag - 1) << rowBits);
    chosen[(count += +(thirdTag > 0))] = fourth | ((fourthTag - 1) << rowBits);
    count += +(fourthTag > 0);
  }
  for (; count < size; at++) {
    if (tags[all[at]] > 0) chosen[count++] = all[at] | ((tags[all[at]] - 1) << rowBits);
  }
}
