import { sharedArray } from '../../data/rows.ts';
import { RowSorter } from '../../data/sort-rows.ts';
import {
  type CountedInput,
  type Input,
  type TrainingSet,
  classSizes,
} from '../../data/training-set.ts';

/** A number with more values than this is cut only between runs of them. */
const MOST_BINS = 128;

/** One column as small whole numbers. Every bin holds some row, and that of missing values is last. */
export interface BinnedColumn {
  codes: Uint16Array;
  /** By bin: a table row that lies in it. */
  samples: Uint32Array;
  /** How many bins lie in order. 0 for a category, whose bins may be grouped in any way. */
  ordered: number;
}

/** The rows that a search works on, numbered afresh. */
export interface BinnedData {
  /** By binned row: the table row. */
  origins: Uint32Array;
  columns: BinnedColumn[];
  classCount: number;
  /** A row adds its amount to one part of a node's totals: its weight to its class, say. */
  parts: Uint16Array;
  amounts: Float64Array;
  weights: Float64Array | null;
  /** For regression, amounts are distances from this. */
  centre: number;
}

/** `cuts` holds, by feature, thresholds that no bin may straddle. There are under 65,536 rows. */
export function binData(data: TrainingSet, rows: Uint32Array, cuts: number[][]): BinnedData {
  const { classCount, labels, targets } = data;
  const gather = (valueOf: (row: number) => number): Float64Array => {
    const values = sharedArray(Float64Array, rows.length);
    rows.forEach((row, at) => (values[at] = valueOf(row)));
    return values;
  };
  const weightOf = (row: number): number => data.weights?.[row] ?? 1;
  const parts = sharedArray(Uint16Array, rows.length);
  if (classCount > 0) rows.forEach((row, at) => (parts[at] = labels[row]));
  const sizes = classSizes(data, rows);
  const present = sizes.filter((size) => size > 0).length;
  // Half by rows and half by classes, so that a rare class has bins of its own.
  const shares = gather((row) =>
    classCount > 0 ? 0.5 / rows.length + 0.5 / (present * sizes[labels[row]]) : 1 / rows.length,
  );
  const binner = { rows, shares, sorter: new RowSorter(rows.length) };
  const centre = classCount > 0 ? 0 : targets[rows[0]];
  return {
    origins: rows,
    columns: data.inputs.map((input, feature) => binColumn(binner, input, cuts[feature])),
    classCount,
    centre,
    parts,
    amounts: gather((row) => weightOf(row) * (classCount > 0 ? 1 : targets[row] - centre)),
    weights: data.weights && gather(weightOf),
  };
}

/** A row's place among an ordered category's levels. */
export function placeOf({ codes, missingCode }: CountedInput, row: number): number {
  return codes[row] === missingCode ? NaN : codes[row];
}

interface Binner {
  rows: Uint32Array;
  shares: Float64Array;
  sorter: RowSorter;
}

function binColumn({ rows, shares, sorter }: Binner, input: Input, cuts: number[]): BinnedColumn {
  const values = new Float64Array(rows.length).map((_, at) => keyOf(input, rows[at]));
  const order = new Uint32Array(rows.length);
  sorter.sort(values, order);
  const isCategory = input.kind === 'levels';
  const isFine = isCategory || countChanges(values, order) < MOST_BINS;
  const codes = sharedArray(Uint16Array, rows.length);
  const samples: number[] = [];
  let [filled, last] = [0, NaN];
  for (const at of order) {
    const value = values[at];
    const isEdge = (): boolean =>
      isFine ||
      filled >= 1 / MOST_BINS ||
      Number.isNaN(value) ||
      cuts.some((cut) => last <= cut && cut < value);
    if (samples.length === 0 || (differ(value, last) && isEdge())) {
      samples.push(rows[at]);
      filled = 0;
    }
    codes[at] = samples.length - 1;
    filled += shares[at];
    last = value;
  }
  const ordered = isCategory && !input.ordinal ? 0 : samples.length - +Number.isNaN(last);
  return { codes, samples: Uint32Array.from(samples), ordered };
}

function keyOf(input: Input, row: number): number {
  if (input.kind !== 'levels') return input.values[row];
  return input.ordinal ? placeOf(input.ordinal.places, row) : input.codes[row];
}

const differ = (a: number, b: number): boolean => a !== b && !Object.is(a, b);

function countChanges(values: Float64Array, order: Uint32Array): number {
  let changes = 0;
  for (let at = 1; at < order.length; at++)
    changes += +differ(values[order[at]], values[order[at - 1]]);
  return changes;
}
