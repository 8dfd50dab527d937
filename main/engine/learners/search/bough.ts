import type { Split } from '#shared/model/tree.ts';
import { PARTS, ROWS, WEIGHT } from '../../growth/splitting/totals.ts';
import type { Grid } from './grid.ts';

export interface Fork {
  feature: number;
  /** By bin. */
  branchOf: Uint16Array;
  /** Set where the split is locked, or on the way to a lock. */
  pinned?: { split: Split; isLocked: boolean };
}

/** A tree under search, as it passes between threads. */
export interface Shape {
  fork: Fork | null;
  children: Shape[];
  /** At a leaf of a tree for classes: its answer. */
  label: number;
}

/** A shape with the grid's rows sent down it. Its arrays are never changed, so copies share them. */
export interface Bough extends Shape {
  children: Bough[];
  rows: Uint16Array;
  totals: Float64Array;
}

export const bareShape = (label = 0): Shape => ({ fork: null, children: [], label });

export function shapeOf({ fork, children, label }: Shape): Shape {
  return { fork, children: children.map(shapeOf), label };
}

/** A free split that leaves one of two branches empty gives way to the other. */
export function fill(grid: Grid, shape: Shape, rows: Uint16Array): Bough {
  const { fork, label } = shape;
  if (!fork) return { fork, children: [], label, rows, totals: totalsOf(grid, rows) };
  const parts = deal(grid, fork, shape.children.length, rows);
  const whole = parts.findIndex(({ length }) => length === rows.length);
  if (whole >= 0 && !fork.pinned) return fill(grid, shape.children[whole], rows);
  return joined(
    fork,
    shape.children.map((child, branch) => fill(grid, child, parts[branch])),
    rows,
  );
}

function joined(fork: Fork, children: Bough[], rows: Uint16Array): Bough {
  const totals = new Float64Array(children[0].totals.length);
  for (const child of children)
    for (let part = 0; part < totals.length; part++) totals[part] += child.totals[part];
  return { fork, children, label: children[0].label, rows, totals };
}

/** A copy of the tree in which one node has another shape. */
export function replacing(grid: Grid, top: Bough, node: Bough, shape: Shape): Bough {
  if (top === node) return fill(grid, shape, node.rows);
  if (!top.fork) return { ...top };
  const children = top.children.map((child) => replacing(grid, child, node, shape));
  const isUntouched = children.every(
    ({ totals }, branch) => totals === top.children[branch].totals,
  );
  return isUntouched ? { ...top, children } : joined(top.fork, children, top.rows);
}

/** Breadth first. */
export function nodesOf(top: Bough): Bough[] {
  const nodes = [top];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

export const leavesOf = (top: Bough): Bough[] => nodesOf(top).filter(({ fork }) => !fork);
export const isFreeSplit = ({ fork }: Shape): boolean => fork !== null && !fork.pinned;

/** Sends other rows down a tree, and tells each leaf that gets any. */
export function reach(
  grid: Grid,
  node: Bough,
  rows: Uint16Array,
  atLeaf: (leaf: Bough, rows: Uint16Array) => void,
): void {
  if (rows.length === 0) return;
  if (!node.fork) return atLeaf(node, rows);
  deal(grid, node.fork, node.children.length, rows).forEach((part, branch) =>
    reach(grid, node.children[branch], part, atLeaf),
  );
}

export const strideOf = ({ classCount }: Grid): number => PARTS + Math.max(1, classCount);

function totalsOf(grid: Grid, rows: Uint16Array): Float64Array {
  const { parts, amounts, weights } = grid;
  const totals = new Float64Array(strideOf(grid));
  for (let at = 0; at < rows.length; at++) totals[PARTS + parts[rows[at]]] += amounts[rows[at]];
  let weight = weights ? 0 : rows.length;
  if (weights) for (let at = 0; at < rows.length; at++) weight += weights[rows[at]];
  totals[ROWS] = rows.length;
  totals[WEIGHT] = weight;
  return totals;
}

// A module's own array is the quickest to index, and a grid has fewer rows than this.
const branches = new Uint16Array(2 ** 16);

/** Look-ups come first, on their own. Then every row is written, and only one of the branch advances. */
function deal(grid: Grid, { feature, branchOf }: Fork, count: number, rows: Uint16Array) {
  const { codes } = grid.columns[feature];
  const { length } = rows;
  for (let at = 0; at < length; at++) branches[at] = branchOf[codes[rows[at]]];
  const dealt = new Uint16Array(length + 1);
  const parts: Uint16Array[] = [];
  for (let branch = 0, end = 0; branch < count; branch++) {
    const start = end;
    for (let at = 0; at < length; at++) {
      dealt[end] = rows[at];
      end += +(branches[at] === branch);
    }
    parts.push(dealt.subarray(start, end));
  }
  return parts;
}
