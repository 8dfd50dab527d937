// The inner loops. Each walks a stretch of a node's rows in the order of one column, moving them
// one by one from the right side to the left, and notes every cut that beats the bar. Values are
// looked at only then, to make sure that the cut lies between two different ones.

import type { Criterion } from '#shared/criteria/index.ts';
import { NONE } from '#shared/model/tree.ts';
import { MOST_CLASSES, valueAt, type SortedInput } from '../../data/training-set.ts';
import type { NodeRows } from './node-rows.ts';
import { PARTS, ROWS, WEIGHT } from './totals.ts';

/** The best cut found so far in one column. */
export class Cut {
  /** What the next cut must beat. */
  bar = -Infinity;
  merit = -Infinity;
  drop = -Infinity;
  /** The position of the last row or bin on the left; NONE until a cut is found. */
  at = NONE;

  reset(bar: number): void {
    this.bar = bar;
    this.at = NONE;
  }

  improve(at: number, merit: number, node: NodeRows): void {
    this.at = at;
    this.merit = merit;
    this.drop = merit * node.divisor;
    this.bar = merit + node.tie;
  }
}

export interface Walker {
  node: NodeRows;
  order: Int32Array;
  input: SortedInput;
  /** The totals of the rows on the left, kept up to date. */
  left: Float64Array;
  cut: Cut;
}

/** Tries the cut after each position from `from` up to `to`. */
export type Walk = (walker: Walker, from: number, to: number) => void;

const leftCounts = new Int32Array(MOST_CLASSES);
const rightCounts = new Int32Array(MOST_CLASSES);

function loadCounts({ totals, present }: NodeRows, left: Float64Array): void {
  for (let slot = 0; slot < present.length; slot++) {
    leftCounts[present[slot]] = left[PARTS + slot];
    rightCounts[present[slot]] = totals[PARTS + slot] - left[PARTS + slot];
  }
}

function storeCounts({ present }: NodeRows, left: Float64Array, moved: number): void {
  for (let slot = 0; slot < present.length; slot++) left[PARTS + slot] = leftCounts[present[slot]];
  left[ROWS] += moved;
  left[WEIGHT] += moved;
}

export function isBetweenValues({ node, order, input }: Walker, at: number): boolean {
  return valueAt(input, order[at] & node.rowMask) !== valueAt(input, order[at + 1] & node.rowMask);
}

const walkGini: Walk = (walker, from, to) => {
  const { node, order, left, cut } = walker;
  const { rowBits, totals } = node;
  const { minLeaf } = node.rules;
  loadCounts(node, left);
  let leftRows = left[ROWS];
  let rightRows = totals[ROWS] - leftRows;
  // Ordered pairs of rows whose classes differ: a side's cost, times its rows.
  let leftPairs = leftRows * leftRows;
  let rightPairs = rightRows * rightRows;
  for (let part = PARTS; part < node.stride; part++) {
    leftPairs -= left[part] * left[part];
    rightPairs -= (totals[part] - left[part]) * (totals[part] - left[part]);
  }
  let ceiling = node.cost - cut.bar;
  for (let at = from; at < to; at++) {
    const label = order[at] >>> rowBits;
    leftPairs += 2 * (leftRows++ - leftCounts[label]++);
    rightPairs -= 2 * (--rightRows - --rightCounts[label]);
    if (leftPairs * rightRows + rightPairs * leftRows >= ceiling * leftRows * rightRows) continue;
    if (leftRows < minLeaf || rightRows < minLeaf || !isBetweenValues(walker, at)) continue;
    cut.improve(at, node.cost - (leftPairs / leftRows + rightPairs / rightRows), node);
    ceiling = node.cost - cut.bar;
  }
  storeCounts(node, left, to - from);
};

/** (c + 1)·log₂(c + 1) − c·log₂c: what one more row adds to c·log₂c. */
const stepFrom = (count: number): number =>
  count === 0 ? 0 : (Math.log(count + 1) + count * Math.log1p(1 / count)) / Math.LN2;

let stepTable = new Float64Array();

function entropySteps(rows: number): Float64Array {
  if (stepTable.length <= rows) {
    stepTable = new Float64Array(Math.ceil(1.1 * rows) + 1);
    for (let count = 0; count < stepTable.length; count++) stepTable[count] = stepFrom(count);
  }
  return stepTable;
}

const walkEntropy: Walk = (walker, from, to) => {
  const { node, order, left, cut } = walker;
  const { rowBits } = node;
  const { minLeaf } = node.rules;
  const steps = entropySteps(node.end - node.start);
  loadCounts(node, left);
  let leftRows = left[ROWS] | 0;
  let rightRows = node.end - node.start - leftRows;
  let merit = leftRows === 0 ? 0 : node.dropOf(left, left);
  for (let at = from; at < to; at++) {
    const label = order[at] >>> rowBits;
    const leftRise = steps[leftRows++] - steps[leftCounts[label]++];
    const rightFall = steps[--rightRows] - steps[--rightCounts[label]];
    merit += rightFall - leftRise;
    if (merit <= cut.bar || leftRows < minLeaf || rightRows < minLeaf) continue;
    if (isBetweenValues(walker, at)) cut.improve(at, merit, node);
  }
  storeCounts(node, left, to - from);
};

/** The sum of a stretch's centred targets, and of their sizes. */
const stretchSums = new Float64Array(2);

function sumStretch(
  targets: Float64Array,
  order: Int32Array,
  from: number,
  to: number,
  centre: number,
): void {
  let sum = 0;
  let swing = 0;
  let at = from | 0;
  for (const last = (to - 3) | 0; at < last; at += 4) {
    const first = targets[order[at]] - centre;
    const second = targets[order[at + 1]] - centre;
    const third = targets[order[at + 2]] - centre;
    const fourth = targets[order[at + 3]] - centre;
    sum += first + second + (third + fourth);
    swing += Math.abs(first) + Math.abs(second) + (Math.abs(third) + Math.abs(fourth));
  }
  for (; at < to; at++) {
    sum += targets[order[at]] - centre;
    swing += Math.abs(targets[order[at]] - centre);
  }
  stretchSums[0] = sum;
  stretchSums[1] = swing;
}

const walkSquaredError: Walk = (walker, from, to) => {
  const { node, order, left, cut } = walker;
  const { centre, totals } = node;
  const { targets } = node.data;
  const rows = totals[ROWS];
  const mean = totals[PARTS] / rows;
  const stretch = Math.min(256, Math.max(12, rows >> 5)) | 0;
  for (let first = from; first < to; first += stretch) {
    const last = Math.min(to, first + stretch);
    sumStretch(targets, order, first, last, centre);
    const sum = stretchSums[0];
    const swing = stretchSums[1];
    // A cut's merit grows with how far the left's sum strays, which the stretch's swing bounds.
    const leftRows = left[ROWS] + (last - first);
    const furthest = Math.abs(left[PARTS] + sum / 2) + swing / 2 + Math.abs(leftRows * mean);
    const fewestPairs = Math.min(
      (left[ROWS] + 1) * (rows - left[ROWS] - 1),
      leftRows * (rows - leftRows),
    );
    if (furthest * furthest * rows > cut.bar * fewestPairs || cut.bar <= 0)
      tryEachSum(walker, first, last);
    left[ROWS] = left[WEIGHT] = leftRows;
    left[PARTS] += sum;
  }
};

function tryEachSum(walker: Walker, from: number, to: number): void {
  const { node, order, left, cut } = walker;
  const { centre, totals } = node;
  const { targets } = node.data;
  const { minLeaf } = node.rules;
  const rows = totals[ROWS];
  const mean = totals[PARTS] / rows;
  let leftRows = left[ROWS];
  let leftSum = left[PARTS];
  let bar = cut.bar / rows;
  for (let at = from; at < to; at++) {
    leftSum += targets[order[at]] - centre;
    const excess = leftSum - ++leftRows * mean;
    const pairs = leftRows * (rows - leftRows);
    if (excess * excess <= bar * pairs || leftRows < minLeaf) continue;
    if (rows - leftRows < minLeaf || !isBetweenValues(walker, at)) continue;
    cut.improve(at, ((excess * excess) / pairs) * rows, node);
    bar = cut.bar / rows;
  }
}

/** Serves any criterion, and weighted rows. */
const walkAny: Walk = (walker, from, to) => {
  const { node, order, left, cut } = walker;
  for (let at = from; at < to; at++) {
    node.addEntry(left, 0, order[at]);
    const merit = node.meritOf(left);
    if (merit > cut.bar && isBetweenValues(walker, at)) cut.improve(at, merit, node);
  }
};

/** Quicker special cases, for unweighted rows. A criterion need not have one. */
const WALKS: Partial<Record<Criterion, Walk>> = {
  gini: walkGini,
  entropy: walkEntropy,
  'squared-error': walkSquaredError,
};

export function walkFor({ data, rules }: NodeRows): Walk {
  return data.weights ? walkAny : (WALKS[rules.criterion] ?? walkAny);
}
