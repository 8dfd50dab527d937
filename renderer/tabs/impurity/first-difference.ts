import { ROOT, type Model } from '#shared/model/tree.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import { isSameSplit } from '#shared/tree/rankings.ts';

/**
 * The shallowest node at which two trees part, or null if they are the same tree. Both are numbered
 * breadth first, so up to that node their numbers match.
 */
export function firstDifference(a: Model, b: Model): number | null {
  for (let node = ROOT; node < a.tree.size; node++) {
    if (isLeaf(a.tree, node) !== isLeaf(b.tree, node)) return node;
    if (!isLeaf(a.tree, node) && !isSameSplit(splitOf(a, node), splitOf(b, node))) return node;
  }
  return null;
}
