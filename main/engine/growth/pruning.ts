import TinyQueue from 'tinyqueue';
import type { PathStep } from '#shared/model/pruning.ts';
import { ROOT, type Tree } from '#shared/model/tree.ts';
import { childrenOf, isLeaf } from '#shared/tree/nodes.ts';
import { firstWhere } from '../data/rows.ts';
import { cutTree } from '../model/node.ts';

const NOISE = 1e-10;

/** Some splits that collapse together. */
interface Link {
  alpha: number;
  saving: number;
  extraLeaves: number;
}

const strongestFirst = (a: Link, b: Link): number => b.alpha - a.alpha;

/**
 * For each node, the least alpha at which it is a leaf or gone: -Infinity for the tree's own leaves,
 * and never more than its parent's.
 *
 * Weakest-link pruning, in one pass from the bottom: a split takes with it every link below that is
 * stronger than itself, since those would still stand when its turn came.
 */
export function collapseAlphas(tree: Tree): Float64Array {
  const alphas = new Float64Array(tree.size).fill(-Infinity);
  const below = new Map<number, TinyQueue<Link>>();
  const risk = (node: number): number =>
    (tree.weight[node] / tree.weight[ROOT]) * tree.impurity[node];
  for (let node = tree.size - 1; node >= ROOT; node--) {
    if (tree.childCount[node] === 0) continue;
    let links = new TinyQueue<Link>([], strongestFirst);
    let saving = risk(node);
    const first = tree.firstChild[node];
    for (let child = first; child < first + tree.childCount[node]; child++) {
      saving -= risk(child);
      links = merge(links, below.get(child));
      below.delete(child);
    }
    if (saving < NOISE * risk(node)) saving = 0;
    let extraLeaves = tree.childCount[node] - 1;
    for (let top = links.peek(); top && top.alpha > saving / extraLeaves; top = links.peek()) {
      saving += top.saving;
      extraLeaves += top.extraLeaves;
      links.pop();
    }
    alphas[node] = saving / extraLeaves;
    links.push({ alpha: alphas[node], saving, extraLeaves });
    below.set(node, links);
  }
  for (let node = ROOT + 1; node < tree.size; node++) {
    alphas[node] = Math.min(alphas[node], alphas[tree.parent[node]]);
  }
  return alphas;
}

/** An unpruned tree, with each node's alpha. */
export interface FullTree {
  tree: Tree;
  alphas: Float64Array;
}

export function fullTreeOf(tree: Tree): FullTree {
  return { tree, alphas: collapseAlphas(tree) };
}

export function collapsesAt(nodeAlpha: number, alpha: number): boolean {
  return nodeAlpha <= alpha * (1 + NOISE);
}

export function pruneAt(tree: Tree, alpha: number, alphas = collapseAlphas(tree)): Tree {
  return cutTree(tree, (node) => collapsesAt(alphas[node], alpha));
}

function merge(links: TinyQueue<Link>, others: TinyQueue<Link> | undefined): TinyQueue<Link> {
  if (!others) return links;
  const [small, large] = links.length < others.length ? [links, others] : [others, links];
  for (const link of small.data) large.push(link);
  return large;
}

/** Among large trees, only sizes this far apart are told apart. */
const SIZE_STEP = 1.05;

/** The trees that cost-complexity pruning passes through, from the root alone to the largest. */
export function pruningPath(tree: Tree, alphas: Float64Array, sizeStep = SIZE_STEP): PathStep[] {
  const splits = Array.from(alphas.keys())
    .filter((node) => alphas[node] > 0)
    .toSorted((a, b) => alphas[b] - alphas[a]);
  const path = [{ alpha: Math.max(0, tree.impurity[ROOT]), leaves: 1 }];
  let leaves = 1;
  splits.forEach((node, index) => {
    leaves += tree.childCount[node] - 1;
    const isLast = index === splits.length - 1;
    const next = isLast ? 0 : alphas[splits[index + 1]];
    if (collapsesAt(alphas[node], next)) return;
    if (isLast || leaves >= path[path.length - 1].leaves * sizeStep) {
      path.push({ alpha: Math.sqrt(alphas[node]) * Math.sqrt(next), leaves });
    }
  });
  return path;
}

/** For each node, how many of the path's trees have it as a leaf or not at all. */
export function stepsUntilSplit(alphas: Float64Array, path: readonly PathStep[]): Int32Array {
  const steps = { start: 0, end: path.length };
  return Int32Array.from(alphas, (alpha) =>
    firstWhere(steps, (step) => !collapsesAt(alpha, path[step].alpha)),
  );
}

/** Cuts every split below which all leaves give its own answer. No prediction changes. */
export function mergeLeaves(tree: Tree): Tree {
  const isOfOneMind = new Uint8Array(tree.size);
  for (let node = tree.size - 1; node >= ROOT; node--) {
    const agrees = (child: number): boolean =>
      isOfOneMind[child] === 1 && tree.prediction[child] === tree.prediction[node];
    isOfOneMind[node] = +(isLeaf(tree, node) || childrenOf(tree, node).every(agrees));
  }
  return cutTree(tree, (node) => isOfOneMind[node] === 1, 'merged');
}
