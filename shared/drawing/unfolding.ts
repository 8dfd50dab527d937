import { ROOT, type Tree } from '../model/tree.ts';
import { sum } from '../tree/impurity.ts';
import { childrenOf, isLeaf, pathTo } from '../tree/nodes.ts';

/**
 * The open part of a tree: for each open node, the children on show, in order. A wide split may
 * show only its largest branches; one card then stands for the rest.
 */
export type Unfolding = ReadonlyMap<number, readonly number[]>;

const BRANCHES_PER_STEP = 6;
const MOST_BRANCHES_AT_FIRST = 24;
const MOST_NODES_TRIED = 200;

export function hiddenChildren(tree: Tree, open: Unfolding, node: number): number[] {
  const shown = new Set(open.get(node));
  return childrenOf(tree, node).filter((child) => !shown.has(child));
}

/** Shows the largest few of the node's hidden branches. */
export function unfold(tree: Tree, open: Unfolding, node: number, count?: number): Unfolding {
  if (isLeaf(tree, node)) return open;
  return new Map(open).set(node, withMoreShown(tree, open, node, count));
}

function withMoreShown(
  tree: Tree,
  open: Unfolding,
  node: number,
  count = BRANCHES_PER_STEP,
): number[] {
  const largest = hiddenChildren(tree, open, node).toSorted(byWeight(tree));
  // A card for the rest would take as much room as a last branch.
  const added = largest.length === count + 1 ? largest : largest.slice(0, count);
  return inOrder([...(open.get(node) ?? []), ...added]);
}

/** What was open below the node is remembered, and returns when it is opened again. */
export function fold(open: Unfolding, node: number): Unfolding {
  const folded = new Map(open);
  folded.delete(node);
  return folded;
}

interface Shown {
  node: number;
  rest?: readonly number[];
}

/** Folds an open node, opens a folded one, or shows more of the rest of a wide split. */
export function toggle(tree: Tree, open: Unfolding, { node, rest }: Shown): Unfolding {
  return open.has(node) && !rest ? fold(open, node) : unfold(tree, open, node);
}

/** Opens every card on show that has something folded away. */
export function unfoldEnds(tree: Tree, open: Unfolding, cards: readonly Shown[]): Unfolding {
  const wider = new Map(open);
  for (const { node, rest } of cards) {
    const isFolded = rest ?? !(open.has(node) || isLeaf(tree, node));
    if (isFolded) wider.set(node, withMoreShown(tree, open, node));
  }
  return wider;
}

export function unfoldAll(tree: Tree): Unfolding {
  const open = new Map<number, number[]>();
  for (let node = ROOT; node < tree.size; node++) {
    if (!isLeaf(tree, node)) open.set(node, childrenOf(tree, node));
  }
  return open;
}

/** Opens the way down to a node. Gives back the same unfolding where it is on show already. */
export function reveal(tree: Tree, open: Unfolding, node: number): Unfolding {
  const hidden = pathTo(tree, node)
    .slice(1)
    .filter((step) => !open.get(tree.parent[step])?.includes(step));
  if (hidden.length === 0) return open;
  const revealed = new Map(open);
  for (const step of hidden) {
    const parent = tree.parent[step];
    const shown = open.get(parent) ?? withMoreShown(tree, open, parent);
    revealed.set(parent, inOrder([...new Set([...shown, step])]));
  }
  return revealed;
}

/** Opens the splits that gain most first, for as long as the result fits. The root always opens. */
export function unfoldToFit(tree: Tree, fits: (open: Unfolding) => boolean): Unfolding {
  let open = widestFit(tree, new Map(), ROOT, fits) ?? unfold(tree, new Map(), ROOT, 2);

  const splitsUnder = (node: number): number[] =>
    (open.get(node) ?? []).filter((child) => !isLeaf(tree, child));
  const waiting = splitsUnder(ROOT);
  for (let tried = 0; tried < MOST_NODES_TRIED; tried++) {
    waiting.sort(
      (one, other) => weightedGain(tree, other) - weightedGain(tree, one) || one - other,
    );
    const node = waiting.shift();
    if (node === undefined) break;
    open = widestFit(tree, open, node, fits) ?? open;
    waiting.push(...splitsUnder(node));
  }
  return open;
}

function widestFit(
  tree: Tree,
  open: Unfolding,
  node: number,
  fits: (open: Unfolding) => boolean,
): Unfolding | undefined {
  for (let count = Math.min(tree.childCount[node], MOST_BRANCHES_AT_FIRST); count >= 2; count--) {
    const wider = unfold(tree, open, node, count);
    if (fits(wider)) return wider;
  }
  return undefined;
}

export function weightedGain(tree: Tree, node: number): number {
  const risk = (one: number): number => tree.weight[one] * tree.impurity[one];
  return risk(node) - sum(childrenOf(tree, node).map(risk));
}

function byWeight(tree: Tree): (one: number, other: number) => number {
  return (one, other) => tree.weight[other] - tree.weight[one] || one - other;
}

function inOrder(nodes: number[]): number[] {
  return nodes.toSorted((one, other) => one - other);
}
