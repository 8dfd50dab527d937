import type { Tally } from '#shared/model/splits.ts';
import { NONE } from '#shared/model/tree.ts';
import { impurityOf, sum, type Measure } from '#shared/tree/impurity.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import type { Draft, Rule } from '../grow/draft.ts';
import type { TrainingSet } from '../prepare/training-set.ts';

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

export function divide(data: TrainingSet, sample: Sample, rule: Rule): Division {
  const { rows, shares } = sample;
  const count = rule.groups?.length ?? 2;
  const branchAt = branchesOf(data, rows, rule, count);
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

function branchesOf(data: TrainingSet, rows: Uint32Array, rule: Rule, count: number): Int32Array {
  const input = data.inputs[rule.feature];
  const branchAt = new Int32Array(rows.length);
  if (input.kind === 'levels') {
    const branchOfCode = new Int32Array(input.missingCode + 1).fill(count);
    rule.groups?.forEach((group, branch) => group.forEach((code) => (branchOfCode[code] = branch)));
    for (let at = 0; at < rows.length; at++) branchAt[at] = branchOfCode[input.codes[rows[at]]];
    return branchAt;
  }
  const { values } = input;
  const { threshold } = rule;
  for (let at = 0; at < rows.length; at++) {
    const value = values[rows[at]];
    branchAt[at] = Number.isNaN(value) ? count : +(value > threshold);
  }
  return branchAt;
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

/** What a node says of its rows, whether or not it is split. */
export function figuresOf(
  tally: Tally,
  measure: Measure,
): Omit<Draft, 'rule' | 'children' | 'stop'> {
  const { rows, weight, classes } = tally;
  const labels = [...classes.keys()].filter((label) => classes[label] > 0);
  return {
    rows,
    weight,
    impurity: impurityOf(tally, measure),
    prediction: heaviest(classes),
    labels,
    classWeights: labels.map((label) => classes[label]),
  };
}

export function levelsRule(feature: number, groups: number[][]): Rule {
  return { feature, threshold: NaN, groups, missingBranch: NONE };
}
