import type { Tally } from '#shared/model/splits.ts';
import type { Rule } from '../grow/draft.ts';
import {
  valueAt,
  type LevelsInput,
  type SortedInput,
  type TrainingSet,
} from '../prepare/training-set.ts';
import type { Histogram } from '../split/histogram.ts';
import type { NodeRows } from '../split/node-rows.ts';
import { addTotals, PARTS, ROWS, WEIGHT } from '../split/totals.ts';
import { firstWhere } from '../table/first-where.ts';

/** Sums up `rows` in `count` groups. */
export function tallyGroups(
  { labels, targets, weights, classCount }: TrainingSet,
  rows: Uint32Array,
  count: number,
  groupOf: (row: number) => number,
): Tally[] {
  const tallies = Array.from({ length: count }, () => ({
    rows: 0,
    weight: 0,
    classes: Array.from({ length: classCount }, () => 0),
    mean: 0,
    variance: 0,
  }));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const tally = tallies[groupOf(row)];
    const weight = weights ? weights[row] : 1;
    tally.rows++;
    tally.weight += weight;
    if (classCount > 0) {
      tally.classes[labels[row]] += weight;
    } else {
      // Welford's update, which loses nothing to a large mean.
      const share = weight / tally.weight;
      const distance = targets[row] - tally.mean;
      tally.mean += share * distance;
      tally.variance = (1 - share) * (tally.variance + share * distance * distance);
    }
  }
  return tallies;
}

export function tallyBranches(data: TrainingSet, rows: Uint32Array, rule: Rule): Tally[] {
  const { threshold, groups, missingBranch } = rule;
  const input = data.inputs[rule.feature];
  if (input.kind !== 'levels') {
    const { values } = input;
    return tallyGroups(data, rows, 2, (row) =>
      Number.isNaN(values[row]) ? missingBranch : Number(values[row] > threshold),
    );
  }
  const branchOfCode = branchesByCode(input, rule);
  return tallyGroups(data, rows, groups?.length ?? 0, (row) => branchOfCode[input.codes[row]]);
}

/** `tallyBranches` for classes along a sorted column, where each branch is a stretch of its order. */
export function tallyCut(
  node: NodeRows,
  input: SortedInput,
  order: Int32Array,
  { threshold, missingBranch }: Rule,
): Tally[] {
  const valueOf = (at: number): number => valueAt(input, order[at] & node.rowMask);
  const cut = firstWhere(node, (at) => !(valueOf(at) <= threshold));
  const missing = firstWhere(node, (at) => Number.isNaN(valueOf(at)));
  const sides = [node.newTotals(), node.newTotals()];
  node.addClasses(sides[0], order, node.start, cut);
  node.addClasses(sides[1], order, cut, missing);
  if (missing < node.end) node.addClasses(sides[missingBranch], order, missing, node.end);
  return sides.map((totals) => classTally(node, totals));
}

/** `tallyBranches` for classes across a category, from one count of its levels. */
export function tallyLevels(
  node: NodeRows,
  histogram: Histogram,
  input: LevelsInput,
  rule: Rule,
): Tally[] {
  const branchOfCode = branchesByCode(input, rule);
  const branches = (rule.groups ?? []).map(() => node.newTotals());
  histogram.fill(node, input.codes, input.missingCode + 1);
  const { bins, codes, offsets, count } = histogram;
  for (let bin = 0; bin < count; bin++) {
    addTotals(branches[branchOfCode[codes[bin]]], bins, offsets[bin], node.stride);
  }
  return branches.map((totals) => classTally(node, totals));
}

export function classTally(node: NodeRows, totals: Float64Array): Tally {
  const classes = Array<number>(node.data.classCount).fill(0);
  node.present.forEach((label, slot) => (classes[label] = totals[PARTS + slot]));
  return { rows: totals[ROWS], weight: totals[WEIGHT], classes, mean: 0, variance: 0 };
}

function branchesByCode({ missingCode }: LevelsInput, { groups, missingBranch }: Rule): Int32Array {
  const branchOfCode = new Int32Array(missingCode + 1).fill(missingBranch);
  groups?.forEach((group, branch) => group.forEach((code) => (branchOfCode[code] = branch)));
  return branchOfCode;
}
