import type { Tally } from '#shared/model/splits.ts';
import type { Split, Tree } from '#shared/model/tree.ts';
import { sum } from '#shared/tree/impurity.ts';
import { branchCount, pathTo, splitAt } from '#shared/tree/nodes.ts';
import { sharedArray } from '../data/rows.ts';
import { tallyGroups } from '../data/tally.ts';
import type { Input, TrainingSet } from '../data/training-set.ts';
import { Router } from '../model/router.ts';
import { branchesOf } from '../model/routing.ts';

/** The rows at a node. Where a tree shares missing values out, some are here only in part. */
export interface Sample {
  rows: Uint32Array;
  /** By position: how much of each row is here. Null where all are whole. */
  shares: Float64Array | null;
}

export function hasMissing(input: Input): boolean {
  return input.kind === 'sorted' ? input.hasMissing : input.codes.includes(input.missingCode);
}

/** The training rows at a node. `rows` grew the tree. */
export function sampleAt(data: TrainingSet, rows: Uint32Array, tree: Tree, node: number): Sample {
  const router = new Router(tree, data.inputs);
  let sample: Sample = { rows, shares: null };
  for (const child of pathTo(tree, node).slice(1)) {
    const parent = tree.parent[child];
    sample = tree.sharesMissing
      ? divide(data, sample, splitAt(tree, parent))(child - tree.firstChild[parent])
      : { rows: router.rowsTo(child, sample.rows), shares: null };
  }
  return sample;
}

/**
 * Makes each branch's sample on demand, since they may overlap: its own rows, and its part of
 * those that the split names no branch for.
 */
export function divide(
  data: TrainingSet,
  { rows, shares }: Sample,
  split: Split,
): (branch: number) => Sample {
  const count = branchCount(split);
  const branches = branchesOf(data, rows, split, count);
  const starts = new Int32Array(count + 2);
  for (let at = 0; at < rows.length; at++) starts[branches[at] + 1]++;
  for (let branch = 0; branch <= count; branch++) starts[branch + 1] += starts[branch];
  const next = starts.slice();
  const sorted = {
    rows: new Uint32Array(rows.length),
    shares: shares && new Float64Array(rows.length),
  };
  for (let at = 0; at < rows.length; at++) {
    const to = next[branches[at]]++;
    sorted.rows[to] = rows[at];
    if (shares) sorted.shares![to] = shares[at];
  }
  const own = (branch: number): Sample => ({
    rows: sorted.rows.subarray(starts[branch], starts[branch + 1]),
    shares: sorted.shares && sorted.shares.subarray(starts[branch], starts[branch + 1]),
  });
  if (starts[count] === rows.length) return own;
  const fractions = branchFractions(data, { rows, shares }, branches, count);
  return (branch) => joined(own(branch), own(count), fractions[branch]);
}

/** Each branch's part of the weight of the rows that have a branch: those that lack one have `count`. */
export function branchFractions(
  { weights }: TrainingSet,
  { rows, shares }: Sample,
  branches: Int32Array,
  count: number,
): number[] {
  const totals = Array<number>(count + 1).fill(0);
  for (let at = 0; at < rows.length; at++)
    totals[branches[at]] += (shares ? shares[at] : 1) * (weights ? weights[rows[at]] : 1);
  totals.pop();
  const known = sum(totals);
  return totals.map((total) => total && total / known);
}

function joined(own: Sample, missing: Sample, fraction: number): Sample {
  if (fraction === 0) return own;
  const size = own.rows.length;
  const rows = new Uint32Array(size + missing.rows.length);
  rows.set(own.rows);
  rows.set(missing.rows, size);
  const shares = new Float64Array(rows.length);
  if (own.shares) shares.set(own.shares);
  else shares.fill(1, 0, size);
  for (let at = size; at < rows.length; at++)
    shares[at] = fraction * (missing.shares ? missing.shares[at - size] : 1);
  return { rows, shares };
}

export function tallySample(data: TrainingSet, { rows, shares }: Sample): Tally {
  const { labels, weights, classCount } = data;
  if (classCount === 0) return tallyGroups(data, rows, 1, () => 0)[0];
  const classes = Array<number>(classCount).fill(0);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const share = shares ? shares[at] : 1;
    count += share;
    classes[labels[rows[at]]] += weights ? share * weights[rows[at]] : share;
  }
  return { rows: count, weight: weights ? sum(classes) : count, classes, mean: 0, variance: 0 };
}

/** The data with each of a sample's rows counted, and weighed, by the part of it that is there. */
export function withShares(data: TrainingSet, sample: Sample): TrainingSet {
  const { rows } = sample;
  if (!sample.shares) return data;
  const [shares, weights] = [0, 1].map(() => sharedArray(Float64Array, data.rowCount));
  sample.shares.forEach((share, at) => {
    shares[rows[at]] = share;
    weights[rows[at]] = share * (data.weights?.[rows[at]] ?? 1);
  });
  return { ...data, shares, weights, weightOfClass: undefined };
}

/** By branch, then the rows that the split names no branch for. */
export function tallyApart(data: TrainingSet, rows: Uint32Array, split: Split): Tally[] {
  const count = branchCount(split);
  const branches = branchesOf(data, rows, split, count);
  return tallyGroups(data, rows, count + 1, (_, at) => branches[at]);
}
