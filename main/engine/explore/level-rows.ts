import { ROOT, type Tree } from '#shared/model/tree.ts';
import { childrenOf } from '#shared/tree/nodes.ts';
import { dealRows, rowsByBranch } from '../edit/deal-rows.ts';
import { splitRuleAt, type Rule } from '../grow/draft.ts';
import { levelSizes } from '../prepare/shape-levels.ts';
import type { TrainingSet } from '../prepare/training-set.ts';

/** For each branch of a split, how many of the rows have each of its levels. Unset where no branch has two. */
export function rowsOfLevels(
  { inputs }: TrainingSet,
  rows: Uint32Array,
  { feature, groups }: Rule,
): number[][] | undefined {
  const input = inputs[feature];
  if (input.kind !== 'levels' || !groups?.some(({ length }) => length > 1)) return undefined;
  const sizes = levelSizes({ ...input, codes: input.unpooled ?? input.codes }, rows);
  return groups.map((group) => group.map((code) => sizes[code]));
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
    const [rule, children] = [splitRuleAt(tree, node), childrenOf(tree, node)];
    rowsOfLevels(data, rows, rule)?.forEach((counts, branch) => {
      if (counts.length > 1) levelRows.set(children[branch], counts);
    });
    if (!children.some((child) => isAboveList[child])) continue;
    rowsByBranch(rows, dealRows(data, rows, rule)).forEach((part, branch) => {
      if (isAboveList[children[branch]]) pending.push({ node: children[branch], rows: part });
    });
  }
  return { ...tree, levelRows };
}
