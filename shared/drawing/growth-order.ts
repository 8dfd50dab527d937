import { ROOT, type Tree } from '../model/tree.ts';
import { childrenOf, heaviest, isLeaf } from '../tree/nodes.ts';
import { weightedGain } from './unfolding.ts';

/** A tree's first splits, each the one that gains most of those whose parent has split. */
export function growthOrder(tree: Tree, most: number): number[] {
  const order: number[] = [];
  const waiting: number[] = [];
  const gains: number[] = [];
  const offer = (node: number) => {
    if (isLeaf(tree, node)) return;
    waiting.push(node);
    gains.push(weightedGain(tree, node));
  };
  offer(ROOT);
  while (waiting.length > 0 && order.length < most) {
    const best = heaviest(gains);
    const [node] = waiting.splice(best, 1);
    gains.splice(best, 1);
    order.push(node);
    childrenOf(tree, node).forEach(offer);
  }
  return order;
}
