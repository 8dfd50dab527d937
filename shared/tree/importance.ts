import { ROOT, type Model } from '../model/tree.ts';
import { sum } from './impurity.ts';
import { childrenOf } from './nodes.ts';

/** By feature: its share of the impurity that the splits remove. All 0 where they remove none. */
export function impurityShares({ tree, features }: Model): number[] {
  const removed = features.map(() => 0);
  const risk = (node: number): number =>
    (tree.weight[node] / tree.weight[ROOT]) * tree.impurity[node];
  for (let node = ROOT; node < tree.size; node++) {
    if (tree.childCount[node] === 0) continue;
    removed[tree.feature[node]] += Math.max(0, risk(node) - sum(childrenOf(tree, node).map(risk)));
  }
  const total = sum(removed);
  return removed.map((amount) => (total > 0 ? amount / total : 0));
}
