import type { Recipe } from '#shared/model/recipe.ts';
import type { DecisionRule } from '#shared/model/threshold.ts';
import { ROOT, type Tree } from '#shared/model/tree.ts';
import { heaviest, isLeaf } from '#shared/tree/nodes.ts';
import { decide } from '#shared/tree/threshold.ts';
import { Routes, type Cells } from './routes.ts';

/** A node, and how much of a row reaches it. */
interface Reach {
  node: number;
  share: number;
}

/**
 * Sends rows down a tree. In a C4.5 tree, a row that lacks a value goes down every branch.
 * To ask several things of the same rows, route them once with `stopsOf` and pass that on.
 */
export class Router {
  readonly #tree: Tree;
  readonly #routes: Routes;
  readonly #rule: DecisionRule;

  constructor(
    tree: Tree,
    cells: readonly Cells[],
    { algorithm, threshold, factors }: Pick<Recipe, 'algorithm' | 'threshold' | 'factors'>,
  ) {
    this.#rule = { threshold, factors };
    this.#tree = tree;
    this.#routes = new Routes(tree, cells, algorithm === 'c45');
  }

  /** The node itself, if the row goes down every branch. */
  childOf(node: number, row: number): number {
    return this.#routes.step(node, row);
  }

  /** Each row's leaf, or the node from which it goes down every branch. */
  stopsOf(rows: Uint32Array): Int32Array {
    return this.#routes.stopsOf(rows);
  }

  /** For a row that reaches several leaves, the one that gets most of it. */
  leavesOf(rows: Uint32Array, stops = this.stopsOf(rows)): Int32Array {
    const leafOf = stops.slice();
    for (let at = 0; at < rows.length; at++) {
      if (isLeaf(this.#tree, stops[at])) continue;
      const leaves = this.#reach(rows[at], stops[at]).filter(({ node }) =>
        isLeaf(this.#tree, node),
      );
      leafOf[at] = leaves[heaviest(leaves.map(({ share }) => share))].node;
    }
    return leafOf;
  }

  /** Each row's class, as a position in the labels, or its mean. */
  predict(rows: Uint32Array, stops = this.stopsOf(rows)): Float64Array {
    const { childCount, prediction, classCount } = this.#tree;
    const predicted = new Float64Array(rows.length);
    const mix = new Float64Array(classCount);
    for (let at = 0; at < rows.length; at++) {
      const stop = stops[at];
      predicted[at] =
        childCount[stop] === 0
          ? prediction[stop]
          : decide(this.#addLeaves(mix.fill(0), 0, rows[at], stop), this.#rule);
    }
    return predicted;
  }

  /** Row after row, the probability of each class. Empty for regression. */
  probabilities(rows: Uint32Array, stops = this.stopsOf(rows)): Float64Array {
    const { classCount } = this.#tree;
    const all = new Float64Array(rows.length * classCount);
    stops.forEach((stop, at) => {
      if (isLeaf(this.#tree, stop)) this.#addMix(all, at * classCount, stop, 1);
      else this.#addLeaves(all, at * classCount, rows[at], stop);
    });
    return all;
  }

  /** How much of each row reaches each leaf. */
  eachLeaf(rows: Uint32Array, visit: (row: number, leaf: number, share: number) => void): void {
    this.stopsOf(rows).forEach((stop, at) => {
      for (const { node, share } of this.#reach(rows[at], stop))
        if (isLeaf(this.#tree, node)) visit(rows[at], node, share);
    });
  }

  /** Each row's probability of one class. */
  sharesOf(rows: Uint32Array, label: number, stops = this.stopsOf(rows)): Float64Array {
    const { size, classCount, mixStart, mixLabel, mixWeight, weight } = this.#tree;
    const byNode = new Float64Array(size);
    for (let node = ROOT; node < size; node++) {
      for (let at = mixStart[node]; at < mixStart[node + 1]; at++)
        if (mixLabel[at] === label) byNode[node] = mixWeight[at] / weight[node];
    }
    const shares = new Float64Array(rows.length);
    const mix = new Float64Array(classCount);
    for (let at = 0; at < rows.length; at++) {
      const share = isLeaf(this.#tree, stops[at])
        ? byNode[stops[at]]
        : this.#addLeaves(mix.fill(0), 0, rows[at], stops[at])[label];
      // Sums of fractions can pass 1 by a rounding error.
      shares[at] = Math.min(1, share);
    }
    return shares;
  }

  /** A row's probabilities as the tree unfolds, each node splitting at its stage. */
  totalsByStage(row: number, splitStage: Int32Array): { from: number; totals: number[] }[] {
    const tree = this.#tree;
    const changes = this.#reach(row, ROOT)
      .flatMap(({ node, share }) => [
        { node, share, from: node === ROOT ? 0 : splitStage[tree.parent[node]] },
        ...(isLeaf(tree, node) ? [] : [{ node, share: -share, from: splitStage[node] }]),
      ])
      .toSorted((a, b) => a.from - b.from);
    const mix = new Float64Array(tree.classCount);
    return changes.flatMap(({ node, share, from }, at) => {
      this.#addMix(mix, 0, node, share);
      return changes[at + 1]?.from === from ? [] : { from, totals: [...mix] };
    });
  }

  #reach(row: number, start: number): Reach[] {
    const { childCount, firstChild, weight } = this.#tree;
    const reached = [{ node: start, share: 1 }];
    for (const { node, share } of reached) {
      const next = this.#routes.step(node, row);
      if (next !== node) {
        reached.push({ node: next, share });
        continue;
      }
      for (let child = firstChild[node]; child < firstChild[node] + childCount[node]; child++)
        reached.push({ node: child, share: (share * weight[child]) / weight[node] });
    }
    return reached;
  }

  #addLeaves(mix: Float64Array, offset: number, row: number, start: number): Float64Array {
    for (const { node, share } of this.#reach(row, start)) {
      if (isLeaf(this.#tree, node)) this.#addMix(mix, offset, node, share);
    }
    return mix;
  }

  #addMix(mix: Float64Array, offset: number, node: number, share: number): void {
    const { mixStart, mixLabel, mixWeight, weight } = this.#tree;
    for (let at = mixStart[node]; at < mixStart[node + 1]; at++)
      mix[offset + mixLabel[at]] += (share * mixWeight[at]) / weight[node];
  }
}
