import type { Tally } from '#shared/model/splits.ts';
import { entropy, gini } from '#shared/tree/impurity.ts';

const STEPS = 100;

export interface CurvePoint {
  share: number;
  gini: number;
  entropy: number;
}

function pointAt(share: number): CurvePoint {
  const totals = [share, 1 - share];
  return { share, gini: gini(totals), entropy: entropy(totals) };
}

export const CURVES = Array.from({ length: STEPS + 1 }, (_, step) => pointAt(step / STEPS));

/** Where some rows fall on the curves, taking one class against all the others. */
export function pointOf(tally: Tally, label: number): CurvePoint {
  return pointAt(tally.classes[label] / tally.weight);
}
