import { NONE, ROOT, type Tree } from '#shared/model/tree.ts';
import { childForMissing, largestChild } from '#shared/tree/nodes.ts';

/** A feature's cells by table row. Any code that the model does not know is an unseen level. */
export type Cells = { values: Float64Array } | { codes: Int32Array; missingCode: number };

const NO_VALUES = new Float64Array();
const NO_CODES = new Int32Array();
const MOST_LEVELS_IN_TABLE = 64;
const BLOCK = 512;
const STEPS_PER_ROUND = 5;

/**
 * Each row's next step from each node. A step leads nowhere from a leaf, nor, where missing values
 * go down every branch, from a node whose value the row lacks.
 */
export class Routes {
  readonly #tree: Tree;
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

  /** Where each row stops. A block goes down level by level, so that no load waits for the last. */
  stopsOf(rows: Uint32Array): Int32Array {
    const { childCount } = this.#tree;
    const stops = new Int32Array(rows.length);
    const [nodes, moving, places] = [0, 1, 2].map(() => new Int32Array(BLOCK));
    for (let start = 0; start < rows.length; start += BLOCK) {
      let count = Math.min(BLOCK, rows.length - start);
      nodes.fill(ROOT);
      for (let at = 0; at < count; at++) moving[at] = rows[(places[at] = start + at)];
      while (count > 0) {
        for (let step = 0; step < STEPS_PER_ROUND; step++) this.#stepAll(nodes, moving, count);
        let kept = 0;
        for (let at = 0; at < count; at++) {
          const node = nodes[at];
          if (childCount[node] === 0 || stops[places[at]] === node) {
            stops[places[at]] = node;
            continue;
          }
          stops[places[at]] = nodes[kept] = node;
          moving[kept] = moving[at];
          places[kept++] = places[at];
        }
        count = kept;
      }
    }
    return stops;
  }

  #stepAll(nodes: Int32Array, rows: Int32Array, count: number): void {
    const values = this.#values;
    const feature = this.#feature;
    const thresholds = this.#threshold;
    const firstChild = this.#firstChild;
    const otherwise = this.#otherwise;
    for (let at = 0; at < count; at++) {
      const node = nodes[at];
      const threshold = thresholds[node];
      if (Number.isNaN(threshold)) {
        nodes[at] = this.#stepByLevel(node, rows[at]);
        continue;
      }
      const value = values[feature[node]][rows[at]];
      nodes[at] = Number.isNaN(value) ? otherwise[node] : firstChild[node] + +(value > threshold);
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
    const largest = largestChild(tree, node);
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
