import type { Warning } from '#shared/model/warnings.ts';
import { unpackLevels } from '../data/dictionary.ts';
import { allRows } from '../data/rows.ts';
import { isNumeric, type Column, type Table } from '../data/table.ts';
import type { Experiment } from './experiment.ts';

const FEWEST_REPEATS = 3;
const LEAST_SHARE = 0.01;
/** Related columns make rows alike far more often than independent ones would. */
const TIMES_CHANCE = 100;
const SAMPLE = 1000;

type Sides = { grown: Uint32Array; scored: Uint32Array };

/** Unseen rows that equal a training row in every feature and the target. */
export function repeatedRowWarnings({ data, rows, scheme }: Experiment): Warning[] {
  if (scheme.folds.length === 0) return [];
  const columns = data.inputs.map((input) =>
    input.kind === 'levels' ? input.codes : input.values,
  );
  const answers = data.classCount > 0 ? data.labels : data.targets;
  return warningsOf([...columns, answers], data.rowCount, rows, scheme.folds);
}

/** The same for a test table. `names` are the features and the target; `grown` the training rows. */
export function repeatedAcrossTables(
  training: Table,
  test: Table,
  names: readonly string[],
  grown: Uint32Array = allRows(training.rows),
): Warning[] {
  const columns = names.flatMap((name) => {
    const [first, second] = [training, test].map((table) =>
      table.columns.find((column) => column.name === name),
    );
    return first && second ? [joined(first, second, training.rows, test.rows)] : [];
  });
  const rows = allRows(training.rows + test.rows);
  return warningsOf(columns, rows.length, rows, [{ grown, scored: rows.subarray(training.rows) }]);
}

/** One column after the other, with one code for a level whichever table it is in. */
function joined(first: Column, second: Column, firstRows: number, secondRows: number): Cells {
  const codeOf = new Map<string, number>();
  const cellsOf = (column: Column): Float64Array => {
    if (isNumeric(column)) return column.values;
    const codes = unpackLevels(column.levels).map((level) => {
      if (!codeOf.has(level)) codeOf.set(level, codeOf.size);
      return codeOf.get(level);
    });
    return new Float64Array(column.codes).map((code) => codes[code] ?? NaN);
  };
  const cells = new Float64Array(firstRows + secondRows);
  cells.set(cellsOf(first));
  cells.set(cellsOf(second), firstRows);
  return cells;
}

function warningsOf(
  columns: readonly Cells[],
  rowCount: number,
  rows: Uint32Array,
  folds: readonly Sides[],
): Warning[] {
  const twins = firstTwins(columns, rowCount, rows);
  let [count, unseen] = [0, 0];
  for (const { grown, scored } of folds) {
    const isKnown = new Uint8Array(rowCount);
    for (let at = 0; at < grown.length; at++) isKnown[twins[grown[at]]] = 1;
    for (let at = 0; at < scored.length; at++) count += isKnown[twins[scored[at]]];
    unseen += scored.length;
  }
  if (count < FEWEST_REPEATS || count / unseen < LEAST_SHARE) return [];
  const { grown } = folds[0];
  const byChance = columns.reduce((odds, cells) => odds * agreement(cells, grown), grown.length);
  if (count / unseen < TIMES_CHANCE * byChance) return [];
  return [{ code: 'repeated-rows', params: { count, unseen } }];
}

/** The chance that two rows have the same value. */
function agreement(cells: Cells, rows: Uint32Array): number {
  const size = Math.min(SAMPLE, rows.length);
  const seen = new Map<number, number>();
  let pairs = 0;
  for (let at = 0; at < size; at++) {
    const value = cells[rows[Math.floor((at * rows.length) / size)]];
    const earlier = seen.get(value) ?? 0;
    pairs += earlier;
    seen.set(value, earlier + 1);
  }
  return size > 1 ? (2 * pairs) / (size * (size - 1)) : 1;
}

/** A column as numbers, by table row. NaN is missing, and equals itself. */
export type Cells = Float64Array | Int32Array | Uint16Array;

const EMPTY = -1;
const GOLDEN = 0x9e3779b1;

/** By table row: the first of `rows` that is the same in every column, which may be itself. */
export function firstTwins(
  columns: readonly Cells[],
  rowCount: number,
  rows: Uint32Array,
): Int32Array {
  const hashes = new Int32Array(rowCount);
  for (const cells of columns) mixIn(hashes, cells);
  const areSame = (a: number, b: number): boolean =>
    hashes[a] === hashes[b] && columns.every((cells) => Object.is(cells[a] + 0, cells[b] + 0));
  const mask = 2 ** (33 - Math.clz32(rows.length)) - 1;
  const slots = new Int32Array(mask + 1).fill(EMPTY);
  const twins = new Int32Array(rowCount);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    let slot = hashes[row] & mask;
    while (slots[slot] !== EMPTY && !areSame(slots[slot], row)) slot = (slot + 1) & mask;
    if (slots[slot] === EMPTY) slots[slot] = row;
    twins[row] = slots[slot];
  }
  return twins;
}

function mixIn(hashes: Int32Array, cells: Cells): void {
  const value = new Float64Array(1);
  const halves = new Int32Array(value.buffer);
  for (let row = 0; row < hashes.length; row++) {
    // NaN and −0 have bits of their own, so both are hashed as 0.
    value[0] = cells[row] || 0;
    hashes[row] = scramble(scramble(hashes[row] ^ halves[1]) ^ halves[0]);
  }
}

function scramble(bits: number): number {
  const product = Math.imul(bits, GOLDEN);
  return product ^ (product >>> 15);
}
