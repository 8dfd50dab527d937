import { NONE, ROOT, type Tree } from '#shared/model/tree.ts';
import { childForMissing, childForUnseen } from '#shared/tree/nodes.ts';

/** A feature's cells by table row. Any code that the model does not know is an unseen level. */
export type Cells = { values: Float64Array } | { codes: Int32Array; missingCode: number };

const NO_VALUES = new Float64Array();
const NO_CODES = new Int32Array();
const MOST_LEVELS_IN_TABLE = 64;
const FEWEST_TOGETHER = 4;

// Scratch space for one block of rows. A node's rows are a range of `places` in the block.
const BLOCK = 16_384;
const blockRows = new Int32Array(BLOCK);
const places = new Int32Array(BLOCK);
const sides = new Int32Array(BLOCK);
const rights = new Int32Array(BLOCK);

/** Returns where the right side starts. Each place is written to both sides, to spare a branch. */
function partBySide(from: number, to: number): number {
  let left = from | 0;
  let right = 0;
  for (let at = left; at < to; at++) {
    const side = sides[at];
    places[left] = rights[right] = places[at];
    left = (left + 1 - side) | 0;
    right = (right + side) | 0;
  }
  for (let at = 0; at < right; at++) places[left + at] = rights[at];
  return left;
}

/**
 * Each row's next step from each node. A step leads nowhere from a leaf, nor, where missing values
 * go down every branch, from a node whose value the row lacks.
 */
export class Routes {
  readonly #tree: Tree;
  readonly #stopsAtMissing: boolean;
  readonly #values: Float64Array[];
  readonly #codes: Int32Array[];
  readonly #missingCodes: number[];
  /** As in the tree, but a leaf repeats its parent's test with a threshold that no value passes. */
  readonly #feature: Int32Array;
  readonly #threshold: Float64Array;
  readonly #firstChild: Int32Array;
  /** By node. At a threshold: the step for missing values. At a category: for unseen levels. */
  readonly #otherwise: Int32Array;
  /** For a category of few levels, where the node's child by code starts in #childByCode. */
  readonly #tableStart: Int32Array;
  readonly #childByCode: number[] = [];
  readonly #sparseRoutes = new Map<number, Map<number, number>>();

  constructor(tree: Tree, cells: readonly Cells[], stopsAtMissing: boolean) {
    this.#tree = tree;
    this.#stopsAtMissing = stopsAtMissing;
    this.#values = cells.map((each) => ('values' in each ? each.values : NO_VALUES));
    this.#codes = cells.map((each) => ('values' in each ? NO_CODES : each.codes));
    this.#missingCodes = cells.map((each) => ('values' in each ? NONE : each.missingCode));
    this.#feature = tree.feature.slice();
    this.#threshold = tree.threshold.slice();
    this.#firstChild = tree.firstChild.slice();
    this.#otherwise = new Int32Array(tree.size);
    this.#tableStart = new Int32Array(tree.size);
    for (let node = ROOT; node < tree.size; node++) {
      if (tree.childCount[node] === 0) {
        this.#holdAt(node);
        continue;
      }
      const forMissing = stopsAtMissing ? node : childForMissing(tree, node);
      if (Number.isNaN(tree.threshold[node])) this.#mapLevels(node, forMissing);
      else this.#otherwise[node] = forMissing;
    }
  }

  step(node: number, row: number): number {
    const threshold = this.#threshold[node];
    if (Number.isNaN(threshold)) return this.#stepByLevel(node, row);
    const value = this.#values[this.#feature[node]][row];
    if (Number.isNaN(value)) return this.#otherwise[node];
    return this.#firstChild[node] + +(value > threshold);
  }

  /** Where each row stops. Many rows go down together, so that a node's test is read only once. */
  stopsOf(rows: Uint32Array): Int32Array {
    const { childCount, firstChild } = this.#tree;
    const stops = new Int32Array(rows.length);
    for (let first = 0; first < rows.length; first += BLOCK) {
      const count = Math.min(BLOCK, rows.length - first);
      for (let at = 0; at < count; at++) blockRows[(places[at] = at)] = rows[first + at];
      const pending = [{ node: ROOT, from: 0, to: count }];
      for (let next = pending.pop(); next; next = pending.pop()) {
        const { node, from, to } = next;
        if (childCount[node] === 0) {
          for (let at = from; at < to; at++) stops[first + places[at]] = node;
        } else if (childCount[node] > 2 || this.#stopsAtMissing || to - from < FEWEST_TOGETHER) {
          for (let at = from; at < to; at++)
            stops[first + places[at]] = this.#walk(node, blockRows[places[at]]);
        } else {
          this.#findSides(node, from, to);
          const middle = partBySide(from, to);
          pending.push(
            { node: firstChild[node] + 1, from: middle, to },
            { node: firstChild[node], from, to: middle },
          );
        }
      }
    }
    return stops;
  }

  #walk(start: number, row: number): number {
    let node = start;
    for (let next = this.step(node, row); next !== node; next = this.step(node, row)) node = next;
    return node;
  }

  #findSides(node: number, from: number, to: number): void {
    const threshold = this.#threshold[node];
    const left = this.#firstChild[node];
    const values = this.#values[this.#feature[node]];
    if (Number.isNaN(threshold)) {
      for (let at = from; at < to; at++)
        sides[at] = this.#stepByLevel(node, blockRows[places[at]]) - left;
    } else if (this.#otherwise[node] === left) {
      for (let at = from; at < to; at++) sides[at] = +(values[blockRows[places[at]]] > threshold);
    } else {
      for (let at = from; at < to; at++)
        sides[at] = 1 - +(values[blockRows[places[at]]] <= threshold);
    }
  }

  #stepByLevel(node: number, row: number): number {
    const feature = this.#feature[node];
    const code = feature === NONE ? NONE : this.#codes[feature][row];
    if (code < 0) return this.#otherwise[node];
    const start = this.#tableStart[node];
    if (start !== NONE) return this.#childByCode[start + code];
    return this.#sparseRoutes.get(node)?.get(code) ?? this.#otherwise[node];
  }

  #holdAt(leaf: number): void {
    const { parent, threshold, feature } = this.#tree;
    this.#firstChild[leaf] = this.#otherwise[leaf] = leaf;
    if (leaf === ROOT || Number.isNaN(threshold[parent[leaf]])) return;
    this.#feature[leaf] = feature[parent[leaf]];
    this.#threshold[leaf] = Infinity;
  }

  #mapLevels(node: number, forMissing: number): void {
    const tree = this.#tree;
    const missingCode = this.#missingCodes[tree.feature[node]];
    const largest = childForUnseen(tree, node);
    const routes = new Map([[missingCode, forMissing]]);
    const first = tree.firstChild[node];
    for (let child = first; child < first + tree.childCount[node]; child++) {
      for (const code of tree.levels.get(child) ?? []) routes.set(code, child);
    }
    this.#otherwise[node] = largest;
    if (missingCode > MOST_LEVELS_IN_TABLE) {
      this.#tableStart[node] = NONE;
      this.#sparseRoutes.set(node, routes);
      return;
    }
    this.#tableStart[node] = this.#childByCode.length;
    for (let code = 0; code <= missingCode; code++)
      this.#childByCode.push(routes.get(code) ?? largest);
  }
}
