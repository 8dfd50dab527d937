import type { Measure } from '#shared/tree/impurity.ts';
import { PARTS, WEIGHT } from './totals.ts';

/** The weight of some rows times their impurity. Costs add up over branches; gain is their drop. */
export type Cost = (totals: Float64Array, at: number, stride: number) => number;

const TABULATED = 4096;
const LOG2 = Float64Array.from({ length: TABULATED }, (_, count) => Math.log2(count));

function log2(amount: number): number {
  const whole = amount | 0;
  return whole === amount && whole < TABULATED ? LOG2[whole] : Math.log2(amount);
}

function giniCost(totals: Float64Array, at: number, stride: number): number {
  const weight = totals[at + WEIGHT];
  let unlikePairs = 0;
  for (let part = at + PARTS; part < at + stride; part++) {
    unlikePairs += totals[part] * (weight - totals[part]);
  }
  return weight > 0 ? unlikePairs / weight : 0;
}

function entropyCost(totals: Float64Array, at: number, stride: number): number {
  if (totals[at + WEIGHT] <= 0) return 0;
  const logWeight = log2(totals[at + WEIGHT]);
  let bits = 0;
  for (let part = at + PARTS; part < at + stride; part++) {
    if (totals[part] > 0) bits += totals[part] * (logWeight - log2(totals[part]));
  }
  return bits;
}

/** Leaves out the sum of squares, which is the same however the rows are parted. */
function squaredErrorCost(totals: Float64Array, at: number): number {
  const weight = totals[at + WEIGHT];
  return weight > 0 ? -(totals[at + PARTS] * totals[at + PARTS]) / weight : 0;
}

export const COSTS: Record<Measure, Cost> = {
  gini: giniCost,
  entropy: entropyCost,
  'squared-error': squaredErrorCost,
};

/** One branch's term of the entropy of the branch sizes. */
export function sizeEntropy(branchWeight: number, weight: number): number {
  return branchWeight > 0 ? (branchWeight / weight) * (log2(weight) - log2(branchWeight)) : 0;
}
