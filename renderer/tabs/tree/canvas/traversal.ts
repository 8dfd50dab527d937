import type { Layout, Place } from '#shared/drawing/layout.ts';
import { type Model, NONE, ROOT, type Tree } from '#shared/model/tree.ts';
import { isLeaf, largestChild } from '#shared/tree/nodes.ts';

export type Direction = 'up' | 'down' | 'left' | 'right' | 'root';

/** Where a step from a card leads. At an edge it stays; it may lead to a node that is folded away. */
export function stepFrom(tree: Tree, layout: Layout, from: Place, direction: Direction): number {
  const { node } = from;
  if (direction === 'root') return ROOT;
  if (direction === 'up') return tree.parent[node] === NONE ? node : tree.parent[node];
  if (direction === 'down') return isLeaf(tree, node) ? node : largestChild(tree, node);

  const side = direction === 'left' ? -1 : 1;
  if (tree.parent[node + side] === tree.parent[node]) return node + side;
  const level = layout.places.filter(({ depth, rest }) => depth === from.depth && !rest);
  return level[level.indexOf(from) + side]?.node ?? node;
}

/** For each column that the tree uses, the nodes that split on it, from the top down. Most used first. */
export function splitsByColumn({ tree, features }: Model): Map<string, number[]> {
  const nodes = features.map((): number[] => []);
  for (let node = ROOT; node < tree.size; node++) {
    if (!isLeaf(tree, node)) nodes[tree.feature[node]].push(node);
  }
  return new Map(
    features
      .map(({ name }, feature) => [name, nodes[feature]] as const)
      .filter(([, found]) => found.length > 0)
      .toSorted(([, one], [, other]) => other.length - one.length),
  );
}

/** The match after a node or before it, going round at the ends. */
export function matchBeside(matches: readonly number[], node: number, step: 1 | -1): number {
  return step === 1
    ? (matches.find((match) => match > node) ?? matches[0])
    : (matches.findLast((match) => match < node) ?? matches[matches.length - 1]);
}
