import type { Feature } from '#shared/model/tree.ts';
import type { EngineContext } from './context.ts';
import { levelAt, unpackLevels } from './dictionary.ts';
import { executorFor, type Task } from './executor.ts';
import { levelOrder } from './levels.ts';
import { sharedArray } from './rows.ts';
import { RowSorter } from './sort-rows.ts';
import { isNumeric, MISSING_CODE, type CategoryColumn, type Column, headOf } from './table.ts';
import type { CountedInput, Input, LevelsInput } from './training-set.ts';

const MOST_STEPS = 128;

export const prepareTask: Task<number, Column, Input> = {
  name: 'prepare',
  start(rowCount) {
    let sorter: RowSorter | undefined;
    return (column) => {
      if (!isNumeric(column)) return levelsInput(column);
      const counted = countedInput(column.values);
      if (counted) return counted;
      const order = sharedArray(Uint32Array, rowCount);
      (sorter ??= new RowSorter(rowCount)).sort(column.values, order);
      const hasMissing = Number.isNaN(column.values[order[rowCount - 1]]);
      return { kind: 'sorted', values: column.values, order, hasMissing, places: null };
    };
  },
};

/** Prepares the columns that `context.prepared` lacks, and keeps them there. */
export async function prepareInputs(
  columns: readonly Column[],
  rowCount: number,
  { executor, onProgress, prepared }: EngineContext,
): Promise<Input[]> {
  const fresh = columns.filter((column) => !prepared.has(column.name));
  const inputs = await executorFor(executor, fresh.length * rowCount).map(
    prepareTask,
    rowCount,
    fresh,
    (fraction) => onProgress({ phase: 'sorting', fraction }),
  );
  fresh.forEach((column, index) => prepared.set(column.name, inputs[index]));
  return columns.flatMap((column) => prepared.get(column.name) ?? []);
}

export function featureOf(column: Column, input: Input): Feature {
  const levels =
    input.kind === 'levels' && !isNumeric(column)
      ? Array.from(input.origins, (origin) => levelAt(column.levels, origin))
      : [];
  return { ...headOf(column), levels };
}

function levelsInput(column: CategoryColumn): LevelsInput {
  const origins = Int32Array.from(levelOrder(unpackLevels(column.levels)));
  const missingCode = origins.length;
  const recoded = new Int32Array(missingCode);
  origins.forEach((origin, code) => (recoded[origin] = code));
  const codes = sharedArray(Int32Array, column.codes.length);
  for (let row = 0; row < codes.length; row++) {
    const origin = column.codes[row];
    codes[row] = origin === MISSING_CODE ? missingCode : recoded[origin];
  }
  return { kind: 'levels', codes, origins, missingCode };
}

function countedInput(values: Float64Array): CountedInput | null {
  const distinct = new Set<number>();
  for (let row = 0; row < values.length; row++) {
    if (distinct.add(values[row]).size > MOST_STEPS) return null;
  }
  distinct.delete(NaN);
  const steps = Float64Array.from(distinct).toSorted();
  const codeOf = new Map(Array.from(steps, (step, code) => [step, code]));
  const codes = sharedArray(Int32Array, values.length);
  for (let row = 0; row < values.length; row++)
    codes[row] = codeOf.get(values[row]) ?? steps.length;
  return { kind: 'counted', values, codes, steps, missingCode: steps.length };
}
