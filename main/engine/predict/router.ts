import { NONE, ROOT, type Tree } from '#shared/model/tree.ts';
import { childForMissing, largestChild } from '#shared/tree/nodes.ts';

/** A feature's cells by table row. Any code that the model does not know is an unseen level. */
export type Cells = { values: Float64Array } | { codes: Int32Array; missingCode: number };

const NO_VALUES = new Float64Array();
const NO_CODES = new Int32Array();
const MOST_LEVELS_IN_TABLE = 64;

/** Sends rows down a tree. */
export class Router {
  readonly #tree: Tree;
  readonly #values: Float64Array[];
  readonly #codes: Int32Array[];
  readonly #missingCodes: number[];
  /** By node. At a threshold: the child for missing values. At a category: for unseen levels. */
  readonly #otherwise: Int32Array;
  /** For a category of few levels, where the node's child by code starts in #childByCode. */
  readonly #tableStart: Int32Array;
  readonly #childByCode: number[] = [];
  readonly #sparseRoutes = new Map<number, Map<number, number>>();

  constructor(tree: Tree, cells: readonly Cells[]) {
    this.#tree = tree;
    this.#values = cells.map((each) => ('values' in each ? each.values : NO_VALUES));
    this.#codes = cells.map((each) => ('values' in each ? NO_CODES : each.codes));
    this.#missingCodes = cells.map((each) => ('values' in each ? NONE : each.missingCode));
    this.#otherwise = new Int32Array(tree.size);
    this.#tableStart = new Int32Array(tree.size);
    for (let node = ROOT; node < tree.size; node++) {
      if (tree.childCount[node] === 0) continue;
      if (Number.isNaN(tree.threshold[node])) this.#mapLevels(node);
      else this.#otherwise[node] = childForMissing(tree, node);
    }
  }

  childOf(node: number, row: number): number {
    const tree = this.#tree;
    const threshold = tree.threshold[node];
    if (Number.isNaN(threshold))
      return this.#childByLevel(node, this.#codes[tree.feature[node]][row]);
    const value = this.#values[tree.feature[node]][row];
    if (Number.isNaN(value)) return this.#otherwise[node];
    return tree.firstChild[node] + Number(value > threshold);
  }

  leavesOf(rows: Uint32Array): Int32Array {
    const { childCount } = this.#tree;
    const leaves = new Int32Array(rows.length);
    for (let at = 0; at < rows.length; at++) {
      let node = ROOT;
      while (childCount[node] > 0) node = this.childOf(node, rows[at]);
      leaves[at] = node;
    }
    return leaves;
  }

  predict(rows: Uint32Array): Float64Array {
    const leaves = this.leavesOf(rows);
    const predicted = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) predicted[at] = this.#tree.prediction[leaves[at]];
    return predicted;
  }

  #childByLevel(node: number, code: number): number {
    if (code < 0) return this.#otherwise[node];
    const start = this.#tableStart[node];
    if (start !== NONE) return this.#childByCode[start + code];
    return this.#sparseRoutes.get(node)?.get(code) ?? this.#otherwise[node];
  }

  #mapLevels(node: number): void {
    const tree = this.#tree;
    const missingCode = this.#missingCodes[tree.feature[node]];
    const largest = largestChild(tree, node);
    const routes = new Map([[missingCode, childForMissing(tree, node)]]);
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
