import type { Tally } from '#shared/model/splits.ts';
import type { Tree } from '#shared/model/tree.ts';
import { entropy, gini, sum } from '#shared/tree/impurity.ts';
import { childrenOf, isLeaf, tallyOf } from '#shared/tree/nodes.ts';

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
  const own = tallyOf(tree, node);
  const branches = childrenOf(tree, node).map((child) => tallyOf(tree, child));
  const gains = own.classes.map(
    (_, label) =>
      own.weight * pointOf(own, label).gini -
      sum(branches.map((branch) => branch.weight * pointOf(branch, label).gini)),
  );
  return gains.reduce((best, gain, label) => (gain > gains[best] ? label : best), 0);
}
