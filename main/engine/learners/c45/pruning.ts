import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import type { Tree, Split } from '#shared/model/tree.ts';
import { measureOf, sum } from '#shared/tree/impurity.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { levelsOfCode } from '../../data/shape-levels.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import { weigh } from '../../data/weights.ts';
import type { GrowthRules } from '../../growth/rules.ts';
import {
  flatten,
  unflatten,
  type TreeNode,
  figuresOf,
  blankLeaf,
  cutOff,
  listNodes,
} from '../../model/node.ts';
import { divide, hasMissing, tallySample, type Sample } from '../../growth/sample.ts';

const CONFIDENCE = 0.25;
/** The normal deviate with that much above it. */
const Z = normalQuantile(1 - CONFIDENCE, 0, 1);

/** In rows: how much worse a simpler tree may be, on the training rows and by estimate. */
const [COLLAPSE_SLACK, PRUNE_SLACK] = [1e-3, 0.1 + 1e-6];

/** A node whose branches are being pruned, with the estimate of each that is done. */
interface Visit {
  current: TreeNode;
  sample: Sample;
  sampleOf: (branch: number) => Sample;
  estimates: number[];
}

/** Collapses, then prunes by estimated errors, raising subtrees. `rows` are those that grew it. */
export function prunePessimistically(
  tree: Tree,
  data: TrainingSet,
  rows: Uint32Array,
  rules: GrowthRules,
): Tree {
  const root = unflatten(tree);
  const pruner = new Pruner(weigh(data, rows, rules), rows, rules, tree);
  pruner.collapse(root);
  pruner.prune(root, { rows, shares: rules.within?.shares ?? null });
  return flatten(root, tree);
}

class Pruner {
  readonly #data: TrainingSet;
  readonly #rules: GrowthRules;
  /** Weights count as rows, at a mean of one, so that their scale changes nothing. */
  readonly #rowsPerWeight: number;
  readonly #sharesRows: boolean;

  constructor(data: TrainingSet, rows: Uint32Array, rules: GrowthRules, tree: Tree) {
    const { treeRows = rows, shares } = rules.within ?? {};
    const used = new Set(tree.feature);
    this.#data = data;
    this.#rules = rules;
    this.#rowsPerWeight =
      treeRows.length / tallySample(data, { rows: treeRows, shares: null }).weight;
    this.#sharesRows =
      Boolean(shares) ||
      data.inputs.some((input, feature) => used.has(feature) && hasMissing(input));
  }

  collapse(root: TreeNode): void {
    const errors = new Map<TreeNode, number>();
    for (const current of listNodes(root).toReversed()) {
      const own = (current.weight - Math.max(...current.totals)) * this.#rowsPerWeight;
      const below = current.split
        ? sum(current.children.map((child) => errors.get(child) ?? 0))
        : own;
      errors.set(current, below);
      if (current.split && below >= own - COLLAPSE_SLACK) cutOff(current, 'pruned');
    }
  }

  prune(root: TreeNode, all: Sample): void {
    const path = [this.#enter(root, all)];
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const { current, sample, sampleOf, estimates } = visit;
      if (estimates.length < current.children.length) {
        path.push(this.#enter(current.children[estimates.length], sampleOf(estimates.length)));
        continue;
      }
      path.pop();
      const estimate = this.#settle(visit);
      if (estimate === null) path.push(this.#enter(current, sample));
      else path.at(-1)?.estimates.push(estimate);
    }
  }

  /** Counts the node's rows afresh, since a raised subtree takes in more than grew it. */
  #enter(current: TreeNode, sample: Sample): Visit {
    const data = this.#data;
    Object.assign(current, figuresOf(tallySample(data, sample), measureOf(this.#rules.criterion)));
    if (!current.split) {
      if (current.stop === 'pure' && current.impurity > 1e-8) current.stop = 'pruned';
      return { current, sample, sampleOf: () => sample, estimates: [] };
    }
    Object.assign(current, this.#widened(current, current.split, sample));
    return {
      current,
      sample,
      sampleOf: divide(data, sample, current.split),
      estimates: [],
    };
  }

  /** The node's estimate, or null if its largest branch took its place and must be pruned again. */
  #settle(visit: Visit): number | null {
    const { current, estimates } = visit;
    const asLeaf = this.#estimate(current.totals);
    if (!current.split) return asLeaf;
    const asTree = sum(estimates);
    // As in J48, a tie goes to the last branch.
    const largest =
      estimates.length - 1 - heaviest(current.children.map(({ weight }) => weight).toReversed());
    const { split, children } = current.children[largest];
    const asBranch = split ? this.#estimateRaised(visit, largest) : asLeaf;
    if (asLeaf <= Math.min(asTree, asBranch) + PRUNE_SLACK) {
      cutOff(current, 'pruned');
      return asLeaf;
    }
    if (asBranch > asTree + PRUNE_SLACK) return asTree;
    Object.assign(current, { split, children });
    return null;
  }

  /** Where no value is missing, a branch's own rows stay put, and only the others need sending. */
  #estimateRaised({ current, sample, sampleOf, estimates }: Visit, largest: number): number {
    const data = this.#data;
    const isAdding = !this.#sharesRows;
    const sent = isAdding
      ? { rows: new Uint32Array(sample.rows.length - sampleOf(largest).rows.length), shares: null }
      : sample;
    for (let branch = 0, at = 0; isAdding && branch < estimates.length; branch++) {
      if (branch === largest) continue;
      const { rows } = sampleOf(branch);
      sent.rows.set(rows, at);
      at += rows.length;
    }
    let estimate = isAdding ? estimates[largest] : 0;
    const pending = [{ node: current.children[largest], gather: () => sent }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { node } = next;
      const part = next.gather();
      if (part.rows.length === 0) continue;
      if (node.split) {
        const { split, children } = this.#widened(node, node.split, part);
        const partOf = divide(data, part, split);
        children.forEach((child, branch) =>
          pending.push({ node: child, gather: () => partOf(branch) }),
        );
        continue;
      }
      const { classes } = tallySample(data, part);
      if (isAdding) {
        node.labels.forEach((label, slot) => (classes[label] += node.totals[slot]));
        estimate -= this.#estimate(node.totals);
      }
      estimate += this.#estimate(classes);
    }
    return estimate;
  }

  /** Gives each level that the split has not met a leaf, or the largest branch if none may be added. */
  #widened(
    { children }: TreeNode,
    split: Split,
    { rows }: Sample,
  ): { split: Split; children: TreeNode[] } {
    const input = this.#data.inputs[split.feature];
    if (input.kind !== 'levels' || split.kind !== 'levels') return { split, children };
    const isPlaced = new Uint8Array(input.missingCode + 1).fill(1, input.missingCode);
    for (const group of split.groups) for (const code of group) isPlaced[code] = 1;
    const added: number[][] = [];
    for (const row of rows) {
      if (!isPlaced[input.codes[row]]) added.push(levelsOfCode(input, input.codes[row]));
      isPlaced[input.codes[row]] = 1;
    }
    if (added.length === 0) return { split, children };
    if (this.#rules.branching === 'binary' || Number.isFinite(this.#rules.maxLeaves)) {
      const largest = heaviest(children.map(({ weight }) => weight));
      const group = [...split.groups[largest], ...added.flat()].toSorted((a, b) => a - b);
      return { split: { ...split, groups: split.groups.with(largest, group) }, children };
    }
    const branches = [...split.groups, ...added]
      .map((group, branch) => ({
        group,
        child: children.at(branch) ?? blankLeaf('pruned'),
      }))
      .toSorted((a, b) => a.group[0] - b.group[0]);
    return {
      split: { ...split, groups: branches.map(({ group }) => group) },
      children: branches.map(({ child }) => child),
    };
  }

  #estimate(totals: readonly number[]): number {
    const weight = sum(totals);
    const errors = weight - Math.max(0, ...totals);
    return pessimisticErrors(weight * this.#rowsPerWeight, errors * this.#rowsPerWeight);
  }
}

/** The upper confidence limit on the errors of a leaf that gets `errors` of its `rows` wrong. */
function pessimisticErrors(rows: number, errors: number): number {
  if (rows <= 0) return 0;
  if (errors >= 1) return upperLimit(rows, errors);
  const ofNone = rows * (1 - CONFIDENCE ** (1 / rows));
  return ofNone + errors * (upperLimit(rows, 1) - ofNone);
}

function upperLimit(n: number, errors: number): number {
  if (errors + 0.5 >= n) return Math.max(n, errors);
  const f = (errors + 0.5) / n;
  const margin = Z * Math.sqrt(f / n - (f * f) / n + (Z * Z) / (4 * n * n));
  return (n * (f + (Z * Z) / (2 * n) + margin)) / (1 + (Z * Z) / n);
}
