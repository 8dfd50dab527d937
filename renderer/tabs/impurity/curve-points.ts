import type { Tally } from '#shared/model/splits.ts';
import type { Tree } from '#shared/model/tree.ts';
import { entropy, gini } from '#shared/tree/impurity.ts';
import { childrenOf, isLeaf, tallyOf, classTotals } from '#shared/tree/nodes.ts';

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

/** The class that a node's split does most to single out; at a leaf, the class that it answers. */
export function tellingClass(tree: Tree, node: number): number {
  if (isLeaf(tree, node)) return tree.prediction[node];
  // One class against the rest, Gini gain is twice the rise in total² ÷ weight.
  const gains = tallyOf(tree, node).classes.map((total) => -total * (total / tree.weight[node]));
  for (const child of childrenOf(tree, node)) {
    for (let at = tree.classStart[child]; at < tree.classStart[child + 1]; at++) {
      gains[tree.classLabel[at]] += classTotals(tree)[at] ** 2 / tree.weight[child];
    }
  }
  return gains.reduce((best, gain, label) => (gain > gains[best] ? label : best), 0);
}
