import type { Tally } from '#shared/model/splits.ts';
import { type Split, NONE } from '#shared/model/tree.ts';
import { branchCount, limitOf } from '#shared/tree/nodes.ts';
import { firstWhere, allRows } from '../data/rows.ts';
import { tallyGroups } from '../data/tally.ts';
import {
  valueAt,
  type LevelsInput,
  type SortedInput,
  type TrainingSet,
} from '../data/training-set.ts';
import type { Histogram } from '../growth/splitting/histogram.ts';
import type { NodeRows } from '../growth/splitting/node-rows.ts';
import { addTotals, PARTS, ROWS, WEIGHT } from '../growth/splitting/totals.ts';
import { Route, branchesOf } from '../model/routing.ts';

export function tallyBranches(data: TrainingSet, rows: Uint32Array, split: Split): Tally[] {
  const branchOf = branchesOf(data, rows, split, split.missingBranch);
  return tallyGroups(data, rows, branchCount(split), (_, at) => branchOf[at]);
}

/** `tallyBranches` for classes along a sorted column, where each branch is a stretch of its order. */
export function tallyCut(
  node: NodeRows,
  input: SortedInput,
  order: Int32Array,
  split: Split,
): Tally[] {
  const [threshold, { missingBranch }] = [limitOf(split), split];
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
  split: Split,
): Tally[] {
  const branches = Array.from({ length: branchCount(split) }, () => node.newTotals());
  histogram.fill(node, input.codes, input.missingCode + 1);
  const { bins, codes, offsets, count } = histogram;
  const route = new Route(
    split,
    { codes, missingCode: input.missingCode },
    { missing: NONE, unseen: NONE },
  );
  const branchOf = route.send(allRows(count), new Int32Array(count));
  for (let bin = 0; bin < count; bin++) {
    addTotals(branches[branchOf[bin]], bins, offsets[bin], node.stride);
  }
  return branches.map((totals) => classTally(node, totals));
}

export function classTally(node: NodeRows, totals: Float64Array): Tally {
  const classes = Array<number>(node.data.classCount).fill(0);
  node.present.forEach((label, slot) => (classes[label] = totals[PARTS + slot]));
  return { rows: totals[ROWS], weight: totals[WEIGHT], classes, mean: 0, variance: 0 };
}
