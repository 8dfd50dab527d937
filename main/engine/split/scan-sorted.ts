// The inner loops. Each walks a node's rows in the order of one column, moving them one by one
// from the right side to the left, and notes every cut that beats the bar. Values are looked at
// only then, to make sure that the cut lies between two different ones.

import { MOST_CLASSES } from '../prepare/training-set.ts';
import type { NodeRows } from './node-rows.ts';
import { PARTS, ROWS } from './totals.ts';

export class Cut {
  /** What the next cut must beat. */
  bar = -Infinity;
  merit = -Infinity;
  /** The position of the last row or bin on the left; -1 until a cut is found. */
  at = -1;

  reset(bar: number): void {
    this.bar = bar;
    this.at = -1;
  }

  improve(at: number, merit: number, tie: number): void {
    this.at = at;
    this.merit = merit;
    this.bar = merit + tie;
  }
}

/** `left` holds the rows that start on the left, and is used up. Rows up to `end` have a value. */
export type Scan = (
  node: NodeRows,
  order: Uint32Array,
  values: Float64Array,
  end: number,
  left: Float64Array,
  cut: Cut,
) => void;

const leftCounts = new Int32Array(MOST_CLASSES);
const rightCounts = new Int32Array(MOST_CLASSES);

function loadCounts({ totals, stride }: NodeRows, left: Float64Array): void {
  for (let part = PARTS; part < stride; part++) {
    leftCounts[part - PARTS] = left[part];
    rightCounts[part - PARTS] = totals[part] - left[part];
  }
}

function unlikePairs(counts: Int32Array, slots: number, rows: number): number {
  let pairs = rows * rows;
  for (let slot = 0; slot < slots; slot++) pairs -= counts[slot] * counts[slot];
  return pairs;
}

const scanGini: Scan = (node, order, values, end, left, cut) => {
  const { slotOf, cost } = node;
  const { minLeaf } = node.rules;
  loadCounts(node, left);
  let leftRows = left[ROWS];
  let rightRows = node.totals[ROWS] - leftRows;
  let leftPairs = unlikePairs(leftCounts, node.stride - PARTS, leftRows);
  let rightPairs = unlikePairs(rightCounts, node.stride - PARTS, rightRows);
  let ceiling = cost - cut.bar;
  for (let at = node.start; at < end - 1; at++) {
    const slot = slotOf[order[at]];
    leftPairs += 2 * (leftRows++ - leftCounts[slot]++);
    rightPairs -= 2 * (--rightRows - --rightCounts[slot]);
    if (leftPairs * rightRows + rightPairs * leftRows >= ceiling * leftRows * rightRows) continue;
    if (leftRows < minLeaf || rightRows < minLeaf) continue;
    if (values[order[at]] === values[order[at + 1]]) continue;
    cut.improve(at, cost - (leftPairs / leftRows + rightPairs / rightRows), node.tie);
    ceiling = cost - cut.bar;
  }
};

let stepTable = new Float64Array();

/** For each count c, (c + 1)·log₂(c + 1) − c·log₂c: what one more row adds to c·log₂c. */
function entropySteps(rows: number): Float64Array {
  if (stepTable.length <= rows) {
    stepTable = new Float64Array(rows + 1);
    for (let count = 1; count <= rows; count++) {
      stepTable[count] = (Math.log(count + 1) + count * Math.log1p(1 / count)) / Math.LN2;
    }
  }
  return stepTable;
}

const scanEntropy: Scan = (node, order, values, end, left, cut) => {
  const { slotOf } = node;
  const { minLeaf } = node.rules;
  const steps = entropySteps(node.end - node.start);
  loadCounts(node, left);
  let leftRows = left[ROWS] | 0;
  let rightRows = node.end - node.start - leftRows;
  let merit = leftRows === 0 ? 0 : node.dropOf(left);
  let { bar } = cut;
  for (let at = node.start; at < end - 1; at++) {
    const slot = slotOf[order[at]];
    const leftRise = steps[leftRows++] - steps[leftCounts[slot]++];
    const rightFall = steps[--rightRows] - steps[--rightCounts[slot]];
    merit += rightFall - leftRise;
    if (merit <= bar || leftRows < minLeaf || rightRows < minLeaf) continue;
    if (values[order[at]] === values[order[at + 1]]) continue;
    cut.improve(at, merit, node.tie);
    bar = cut.bar;
  }
};

const scanSquaredError: Scan = (node, order, values, end, left, cut) => {
  const { centre, totals } = node;
  const { targets } = node.data;
  const { minLeaf } = node.rules;
  const rows = totals[ROWS];
  const mean = totals[PARTS] / rows;
  let leftRows = left[ROWS];
  let leftSum = left[PARTS];
  let bar = cut.bar / rows;
  for (let at = node.start; at < end - 1; at++) {
    leftSum += targets[order[at]] - centre;
    const excess = leftSum - ++leftRows * mean;
    const pairs = leftRows * (rows - leftRows);
    if (excess * excess <= bar * pairs || leftRows < minLeaf || rows - leftRows < minLeaf) continue;
    if (values[order[at]] === values[order[at + 1]]) continue;
    cut.improve(at, ((excess * excess) / pairs) * rows, node.tie);
    bar = cut.bar / rows;
  }
};

/** For weighted rows and gain ratio, which have no running form. */
const scanAny: Scan = (node, order, values, end, left, cut) => {
  for (let at = node.start; at < end - 1; at++) {
    node.addRow(left, 0, order[at]);
    if (values[order[at]] === values[order[at + 1]]) continue;
    const merit = node.meritOf(left);
    if (merit > cut.bar) cut.improve(at, merit, node.tie);
  }
};

export function scanFor({ data, rules }: NodeRows): Scan {
  if (data.weights) return scanAny;
  return {
    gini: scanGini,
    entropy: scanEntropy,
    'squared-error': scanSquaredError,
    'gain-ratio': scanAny,
  }[rules.criterion];
}
