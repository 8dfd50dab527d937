import { crewFor, type Crew, type Task } from '../parallel/crew.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { sharedArray } from '../table/shared-array.ts';

/**
 * The rows of one fit. A node is the same range of each array, and splitting it partitions each
 * stably, so that nothing is ever sorted again.
 */
export interface Arrangement {
  /** Ascending within a node. */
  rows: Uint32Array;
  /** By feature: in order of value within a node. Empty for inputs that are counted. */
  orders: Uint32Array[];
}

interface Selection {
  /** By table row; null where all are chosen. */
  isChosen: Uint8Array | null;
}

export const selectTask: Task<Selection, { all: Uint32Array; chosen: Uint32Array }, void> = {
  name: 'select',
  start:
    ({ isChosen }) =>
    ({ all, chosen }) => {
      if (isChosen) select(all, isChosen, chosen);
      else chosen.set(all);
    },
};

export async function arrange(
  data: TrainingSet,
  rows: Uint32Array,
  crew: Crew,
): Promise<Arrangement> {
  const size = rows.length;
  const sortedCount = data.inputs.filter((input) => input.kind === 'sorted').length;
  const memory = sharedArray(Uint32Array, size * (sortedCount + 1));
  memory.set(rows);
  const copies: { all: Uint32Array; chosen: Uint32Array }[] = [];
  const orders = data.inputs.map((input) => {
    if (input.kind !== 'sorted') return memory.subarray(0, 0);
    const chosen = memory.subarray((copies.length + 1) * size, (copies.length + 2) * size);
    copies.push({ all: input.order, chosen });
    return chosen;
  });
  const isChosen = size === data.rowCount ? null : markRows(rows, data.rowCount);
  await crewFor(crew, data.rowCount * sortedCount).map(selectTask, { isChosen }, copies);
  return { rows: memory.subarray(0, size), orders };
}

function markRows(rows: Uint32Array, rowCount: number): Uint8Array {
  const marks = sharedArray(Uint8Array, rowCount);
  for (let at = 0; at < rows.length; at++) marks[rows[at]] = 1;
  return marks;
}

function select(all: Uint32Array, isChosen: Uint8Array, chosen: Uint32Array): void {
  for (let at = 0, count = 0; count < chosen.length; at++) {
    chosen[count] = all[at];
    count += isChosen[all[at]];
  }
}
