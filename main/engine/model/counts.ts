import { ROOT, type Tree, type Split } from '#shared/model/tree.ts';
import { childrenOf, splitAt } from '#shared/tree/nodes.ts';
import { levelSizes } from '../data/shape-levels.ts';
import type { TrainingSet } from '../data/training-set.ts';
import { Router } from './router.ts';
import { assignRows, rowsByBranch } from './routing.ts';

/** Gives a weighted tree its plain counts too, so that they can be shown beside the weights. */
export function withClassCounts(tree: Tree, data: TrainingSet, rows: Uint32Array): Tree {
  if (!tree.isWeighted || tree.classCount === 0) return tree;
  const { classStart, classLabel, parent } = tree;
  const classCounts = new Float64Array(classLabel.length);
  const add = (node: number, label: number, count: number): void => {
    const at = classLabel.indexOf(label, classStart[node]);
    if (at >= 0 && at < classStart[node + 1]) classCounts[at] += count;
  };
  new Router(tree, data.inputs).eachLeaf(rows, (row, leaf, share) =>
    add(leaf, data.labels[row], share),
  );
  for (let node = tree.size - 1; node > ROOT; node--) {
    for (let at = classStart[node]; at < classStart[node + 1]; at++)
      add(parent[node], classLabel[at], classCounts[at]);
  }
  return { ...tree, classCounts };
}

/** For each branch of a split, how many of the rows have each of its levels. Unset where no branch has two. */
export function rowsOfLevels(
  { inputs }: TrainingSet,
  rows: Uint32Array,
  split: Split,
): number[][] | undefined {
  const input = inputs[split.feature];
  if (
    input.kind !== 'levels' ||
    split.kind !== 'levels' ||
    !split.groups.some(({ length }) => length > 1)
  )
    return undefined;
  const sizes = levelSizes({ ...input, codes: input.unpooled ?? input.codes }, rows);
  return split.groups.map((group) => group.map((code) => sizes[code]));
}

/** The tree with its `levelRows` counted. */
export function withLevelRows(tree: Tree, data: TrainingSet, grown: Uint32Array): Tree {
  const isAboveList = new Uint8Array(tree.size);
  for (let node = tree.size - 1; node > ROOT; node--) {
    const isList = (tree.levels.get(node)?.length ?? 0) > 1;
    if (isList || isAboveList[node]) isAboveList[tree.parent[node]] = 1;
  }
  if (!isAboveList[ROOT]) return tree;

  const levelRows = new Map<number, number[]>();
  const pending = [{ node: ROOT, rows: grown }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, rows } = next;
    const [split, children] = [splitAt(tree, node), childrenOf(tree, node)];
    rowsOfLevels(data, rows, split)?.forEach((counts, branch) => {
      if (counts.length > 1) levelRows.set(children[branch], counts);
    });
    if (!children.some((child) => isAboveList[child])) continue;
    rowsByBranch(rows, assignRows(data, rows, split)).forEach((part, branch) => {
      if (isAboveList[children[branch]]) pending.push({ node: children[branch], rows: part });
    });
  }
  return { ...tree, levelRows };
}
