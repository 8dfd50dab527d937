import { isWeighted } from '#shared/model/recipe.ts';
import { ROOT, type Tree } from '#shared/model/tree.ts';
import type { Fitted } from '../fit.ts';
import { Router } from '../predict/router.ts';
import type { TrainingSet } from '../prepare/training-set.ts';

/** Gives a weighted tree its plain counts too, so that they can be shown beside the weights. */
export function withClassRows(
  { tree, recipe }: Fitted,
  data: TrainingSet,
  rows: Uint32Array,
): Tree {
  if (!isWeighted(recipe) || tree.classCount === 0) return tree;
  const { mixStart, mixLabel, parent } = tree;
  const mixRows = new Float64Array(mixLabel.length);
  const add = (node: number, label: number, count: number): void => {
    const at = mixLabel.indexOf(label, mixStart[node]);
    if (at >= 0 && at < mixStart[node + 1]) mixRows[at] += count;
  };
  new Router(tree, data.inputs, recipe).eachLeaf(rows, (row, leaf, share) =>
    add(leaf, data.labels[row], share),
  );
  for (let node = tree.size - 1; node > ROOT; node--) {
    for (let at = mixStart[node]; at < mixStart[node + 1]; at++)
      add(parent[node], mixLabel[at], mixRows[at]);
  }
  return { ...tree, mixRows };
}
