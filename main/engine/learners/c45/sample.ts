import type { Tally } from '#shared/model/splits.ts';
import { NONE, type Split } from '#shared/model/tree.ts';
import { sum } from '#shared/tree/impurity.ts';
import { branchCount } from '#shared/tree/nodes.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import { branchesOf } from '../../model/routing.ts';

/** The rows at a node. A row that lacked a value further up is here only in part. */
export interface Sample {
  rows: Uint32Array;
  /** How much of each row is here. Null where all are whole. */
  shares: Float64Array | null;
}

export interface Division {
  /** By position in the sample. Rows that lack the value have the branch after the last. */
  branchAt: Int32Array;
  /** The rows that have the value, by branch. */
  known: Sample[];
  missing: Sample;
}

export function divide(data: TrainingSet, sample: Sample, split: Split): Division {
  const { rows, shares } = sample;
  const count = branchCount(split);
  const branchAt = branchesOf(data, rows, split, count);
  const sizes = new Int32Array(count + 1);
  for (let at = 0; at < rows.length; at++) sizes[branchAt[at]]++;
  const parts = Array.from(sizes, (size) => ({
    rows: new Uint32Array(size),
    shares: shares && new Float64Array(size),
  }));
  sizes.fill(0);
  for (let at = 0; at < rows.length; at++) {
    const part = parts[branchAt[at]];
    const to = sizes[branchAt[at]]++;
    part.rows[to] = rows[at];
    if (shares && part.shares) part.shares[to] = shares[at];
  }
  return { branchAt, known: parts.slice(0, count), missing: parts[count] };
}

/** Makes a branch's sample on demand: its own rows, and its part of those that lack the value. */
export function spread(data: TrainingSet, division: Division): (branch: number) => Sample {
  const { known, missing } = division;
  if (missing.rows.length === 0) return (branch) => known[branch];
  const weights = known.map((part) => tallySample(data, part).weight);
  const total = sum(weights);
  return (branch) => {
    const own = known[branch];
    const part = weights[branch] / total;
    const rows = new Uint32Array(own.rows.length + missing.rows.length);
    rows.set(own.rows);
    rows.set(missing.rows, own.rows.length);
    const shares = new Float64Array(rows.length).fill(1);
    if (own.shares) shares.set(own.shares);
    if (missing.shares) shares.set(missing.shares, own.rows.length);
    for (let at = own.rows.length; at < rows.length; at++) shares[at] *= part;
    return { rows, shares };
  };
}

export function tallySample(data: TrainingSet, { rows, shares }: Sample): Tally {
  const { labels, weights, classCount } = data;
  const totals = new Float64Array(classCount);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const share = shares ? shares[at] : 1;
    count += share;
    totals[labels[rows[at]]] += weights ? share * weights[rows[at]] : share;
  }
  const classes = [...totals];
  return { rows: count, weight: weights ? sum(classes) : count, classes, mean: 0, variance: 0 };
}

export function levelsSplit(feature: number, groups: number[][]): Split {
  return { kind: 'levels', groups, feature, missingBranch: NONE };
}
