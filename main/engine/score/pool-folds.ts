import type { Basis } from '../explore/basis.ts';
import { gather } from '../table/rows.ts';
import { sharedArray } from '../table/shared-array.ts';

/** Each fold's answers for the rows that it left out, as one list in the order of the basis's rows. */
export function poolFolds(
  { data, rows, scheme }: Basis,
  byFold: readonly Float64Array[],
): Float64Array {
  const byRow = new Float64Array(data.rowCount);
  scheme.folds.forEach(({ scored }, fold) =>
    scored.forEach((row, at) => (byRow[row] = byFold[fold][at])),
  );
  return gather(byRow, rows, sharedArray(Float64Array, rows.length));
}
