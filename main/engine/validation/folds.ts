import { InputError } from '#shared/problem.ts';
import { shuffledPositions } from '../data/random.ts';
import { keepRows } from '../data/rows.ts';
import type { NumberColumn } from '../data/table.ts';
import { type TrainingSet, classSizes } from '../data/training-set.ts';
import { countGroups, partsOfGroups } from './group-folds.ts';

export interface Fold {
  grown: Uint32Array;
  scored: Uint32Array;
}

/** Each class is spread evenly. There are no more folds than rows, or groups: a lone one is split. */
export function makeFolds(
  data: TrainingSet,
  rows: Uint32Array,
  count: number,
  seed: number,
): Fold[] {
  const { groups } = data;
  const groupFolds = groups ? Math.min(count, countGroups(groups, rows)) : 0;
  if (groups && groupFolds > 1) {
    const shares = Array.from({ length: groupFolds }, () => 1 / groupFolds);
    const foldOf = partsOfGroups(data, groups, rows, shares, seed);
    return shares.map((_, fold) => part(rows, (at) => foldOf[groups.codes[rows[at]]] === fold));
  }
  const turns = stratifiedTurns(data, rows, seed);
  const folds = Math.min(count, rows.length);
  return Array.from({ length: folds }, (_, fold) => part(rows, (at) => turns[at] % folds === fold));
}

/** The latest rows, or else each class's share. Neither side is left empty, given two rows. */
export function holdOut(data: TrainingSet, rows: Uint32Array, share: number, seed: number): Fold {
  const { groups, times } = data;
  if (times) {
    const cut = timeCut(times, rows, share);
    return part(rows, (at) => times.values[rows[at]] >= cut);
  }
  if (groups) {
    checkGroups(data, rows);
    const sideOf = partsOfGroups(data, groups, rows, [1 - share, share], seed);
    return part(rows, (at) => sideOf[groups.codes[rows[at]]] === 1);
  }
  const turns = stratifiedTurns(data, rows, seed);
  const count = Math.min(rows.length - 1, Math.max(1, Math.round(share * rows.length)));
  return part(rows, (at) => isTaken(turns[at], count, rows.length));
}

/** About `count` of the rows, with each class's share and no class left out. */
export function stratifiedSample(
  data: TrainingSet,
  rows: Uint32Array,
  count: number,
  seed: number,
): Uint32Array {
  if (rows.length <= count) return rows;
  const turns = stratifiedTurns(data, rows, seed);
  const firstTurns = new Set<number>();
  let queued = 0;
  for (const size of classSizes(data, rows)) firstTurns.add((queued += size) - size);
  return keepRows(
    rows,
    (_, at) => isTaken(turns[at], count, rows.length) || firstTurns.has(turns[at]),
  );
}

export function checkGroups({ groups }: TrainingSet, rows: Uint32Array): void {
  if (groups && countGroups(groups, rows) < 2)
    throw new InputError('too-few-groups', { column: groups.name });
}

/** Each row's place in a queue that runs class by class, shuffled within each. */
function stratifiedTurns(data: TrainingSet, rows: Uint32Array, seed: number): Uint32Array {
  const shuffled = shuffledPositions(rows.length, seed);
  if (data.classCount === 0) return shuffled;
  let queued = 0;
  const nextTurn = classSizes(data, rows).map((size) => (queued += size) - size);
  const turns = new Uint32Array(rows.length);
  for (const at of shuffled) turns[at] = nextTurn[data.labels[rows[at]]]++;
  return turns;
}

/** Whether a turn is one of `count` that are spread evenly along a queue. */
function isTaken(turn: number, count: number, length: number): boolean {
  return Math.round(((turn + 1) * count) / length) > Math.round((turn * count) / length);
}

function part(rows: Uint32Array, isScored: (at: number) => boolean): Fold {
  return {
    grown: keepRows(rows, (_, at) => !isScored(at)),
    scored: keepRows(rows, (_, at) => isScored(at)),
  };
}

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
