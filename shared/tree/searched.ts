import type { Trained } from '../model/grown-tree.ts';
import type { Model } from '../model/tree.ts';
import { heaviest, pathTo } from './nodes.ts';
import { hasAutomaticWeights, shownTallyOf } from './row-shares.ts';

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

/** The class that looks larger than a leaf's answer, where a search or automatic weights chose it. */
export function classPassedOver(model: Model, leaf: number): string | null {
  const { tree, target, recipe } = model;
  if (!target.labels || recipe.threshold || !(recipe.search || hasAutomaticWeights(recipe)))
    return null;
  const { classes } = shownTallyOf(model, leaf);
  const largest = heaviest(classes);
  return classes[largest] > classes[tree.prediction[leaf]] ? target.labels[largest] : null;
}
