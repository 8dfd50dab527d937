import { InputError } from '#shared/problem.ts';
import type { NumberColumn } from '../table/table.ts';

/** The time from which rows are held out: as near the share as keeping equal times together allows. */
export function timeCut({ name, values }: NumberColumn, rows: Uint32Array, share: number): number {
  const times = Float64Array.from(rows, (row) => values[row]).toSorted();
  const wanted = (1 - share) * times.length;
  let cut = Infinity;
  for (let at = 1; at < times.length; at++) {
    if (times[at] > times[at - 1] && Math.abs(at - wanted) < Math.abs(cut - wanted)) cut = at;
  }
  if (cut === Infinity) throw new InputError('too-few-times', { column: name });
  return times[cut];
}
