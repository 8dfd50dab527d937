import { ROOT, type Tree } from '#shared/model/tree.ts';
import { childrenOf, isLeaf } from '#shared/tree/nodes.ts';
import { flatten, unflatten } from '../grow/draft.ts';

/** Cuts every split below which all leaves give its own answer. No prediction changes. */
export function mergeLeaves(tree: Tree): Tree {
  const isOfOneMind = new Uint8Array(tree.size);
  for (let node = tree.size - 1; node >= ROOT; node--) {
    const agrees = (child: number): boolean =>
      isOfOneMind[child] === 1 && tree.prediction[child] === tree.prediction[node];
    isOfOneMind[node] = +(isLeaf(tree, node) || childrenOf(tree, node).every(agrees));
  }
  return flatten(
    unflatten(tree, (node) => isOfOneMind[node] === 1, 'merged'),
    tree.classCount,
  );
}
