import type { Trained } from '#shared/model/grown-tree.ts';
import { pathTo } from '#shared/tree/nodes.ts';

/** Whether a search chose a node's split: neither a lock nor a later edit put it there. */
export function isSearchedSplit({ model, editing }: Trained, node: number): boolean {
  const { tree, features, recipe } = model;
  const depth = pathTo(tree, node).length - 1;
  const column = features[tree.feature[node]].name;
  const isLocked = editing?.locked.some((locked) => pathTo(tree, locked).includes(node));
  const isByHand = editing?.edits.some(
    ({ kind, path, branches }) =>
      (kind === 'split' || kind === 'adjust') &&
      path.length === depth &&
      branches[0].column === column,
  );
  return recipe.search !== undefined && !isLocked && !isByHand;
}
