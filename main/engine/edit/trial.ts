import { NONE, type Model, type Tree } from '#shared/model/tree.ts';
import { rowsAt } from '../explore/basis.ts';
import { flatten } from '../grow/draft.ts';
import { Router } from '../predict/router.ts';
import { allRows, keepRows } from '../table/rows.ts';
import { shootsOf } from './apply-edit.ts';
import { answersOf, steeringRows, type Standing } from './judge.ts';
import { blankLeaf } from './refit.ts';

/** What lies below one branch, and the leaf that each of the node's rows would reach there. */
export interface Prospect {
  tree: Tree;
  /** Null where the branch is itself a leaf. */
  leafOfGrown: Int32Array | null;
  leafOfScored: Int32Array | null;
}

/** All about one node that stays the same while its split is dragged. */
export interface Trial {
  /** The training rows at the node. */
  grown: Uint32Array;
  /** The steering rows at the node, and their positions among all of them. */
  scored: Uint32Array;
  places: Uint32Array;
  /** For all steering rows. */
  answers: Float64Array;
  prospects: Prospect[];
}

/** `heirs` is the split's `inheritance`. */
export function prepareTrial(request: Standing & { node: number; heirs: number[] }): Trial {
  const { basis, model, node, heirs } = request;
  const routerOf = (tree: Tree): Router => new Router(tree, basis.data.inputs, model.recipe);
  const grown = rowsAt(basis, model, node);
  const steering = steeringRows(basis);
  const isBelow = nodesBelow(model, node);
  const leaves = routerOf(model.tree).stopsOf(steering);
  const places = keepRows(allRows(steering.length), (at) => isBelow[leaves[at]] === 1);
  const scored = places.map((at) => steering[at]);
  const { children } = shootsOf({ model, locked: [] })[node];
  const prospects = heirs.map((child) => {
    const tree = flatten(child === NONE ? blankLeaf() : children[child], model.tree.classCount);
    const [leafOfGrown, leafOfScored] = [grown, scored].map((rows) =>
      tree.size > 1 ? routerOf(tree).stopsOf(rows) : null,
    );
    return { tree, leafOfGrown, leafOfScored };
  });
  return { grown, scored, places, answers: answersOf(request), prospects };
}

function nodesBelow({ tree }: Model, top: number): Uint8Array {
  const isBelow = new Uint8Array(tree.size);
  isBelow[top] = 1;
  for (let node = top + 1; node < tree.size; node++) isBelow[node] = isBelow[tree.parent[node]];
  return isBelow;
}
