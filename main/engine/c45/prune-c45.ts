import type { Tree } from '#shared/model/tree.ts';
import { measureOf, sum } from '#shared/tree/impurity.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { flatten, unflatten, type Draft, type Rule } from '../grow/draft.ts';
import type { GrowthRules } from '../prepare/plan.ts';
import { levelsOfCode } from '../prepare/shape-levels.ts';
import type { Input, TrainingSet } from '../prepare/training-set.ts';
import { weigh } from '../prepare/weights.ts';
import { pessimisticErrors } from './estimate.ts';
import { divide, figuresOf, spread, tallySample, type Sample } from './sample.ts';

/** In rows: how much worse a simpler tree may be, on the training rows and by estimate. */
const [COLLAPSE_SLACK, PRUNE_SLACK] = [1e-3, 0.1 + 1e-6];

/** A node whose branches are being pruned, with the estimate of each that is done. */
interface Visit {
  draft: Draft;
  sample: Sample;
  sampleOf: (branch: number) => Sample;
  estimates: number[];
}

const NO_FIGURES = { rows: 0, weight: 0, impurity: 0, prediction: 0, labels: [], classWeights: [] };

/** Collapses, then prunes by estimated errors, raising subtrees. `rows` are those that grew it. */
export function pruneC45(
  tree: Tree,
  data: TrainingSet,
  rows: Uint32Array,
  rules: GrowthRules,
): Tree {
  const root = unflatten(tree);
  const pruner = new Pruner(weigh(data, rows, rules), rows, rules, tree);
  pruner.collapse(root);
  pruner.prune(root, { rows, shares: null });
  return flatten(root, tree.classCount);
}

class Pruner {
  readonly #data: TrainingSet;
  readonly #rules: GrowthRules;
  /** Weights count as rows, at a mean of one, so that their scale changes nothing. */
  readonly #rowsPerWeight: number;
  readonly #hasGaps: boolean;

  constructor(data: TrainingSet, rows: Uint32Array, rules: GrowthRules, tree: Tree) {
    const used = new Set(tree.feature);
    this.#data = data;
    this.#rules = rules;
    this.#rowsPerWeight = rows.length / tree.weight[0];
    this.#hasGaps = data.inputs.some((input, feature) => used.has(feature) && hasGaps(input, rows));
  }

  collapse(root: Draft): void {
    const drafts = [root];
    for (const draft of drafts) for (const child of draft.children) drafts.push(child);
    const errors = new Map<Draft, number>();
    for (const draft of drafts.toReversed()) {
      const own = (draft.weight - Math.max(...draft.classWeights)) * this.#rowsPerWeight;
      const below = draft.rule ? sum(draft.children.map((child) => errors.get(child) ?? 0)) : own;
      errors.set(draft, below);
      if (draft.rule && below >= own - COLLAPSE_SLACK) makeLeaf(draft);
    }
  }

  prune(root: Draft, all: Sample): void {
    const path = [this.#enter(root, all)];
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const { draft, sample, sampleOf, estimates } = visit;
      if (estimates.length < draft.children.length) {
        path.push(this.#enter(draft.children[estimates.length], sampleOf(estimates.length)));
        continue;
      }
      path.pop();
      const estimate = this.#settle(visit);
      if (estimate === null) path.push(this.#enter(draft, sample));
      else path.at(-1)?.estimates.push(estimate);
    }
  }

  /** Counts the node's rows afresh, since a raised subtree takes in more than grew it. */
  #enter(draft: Draft, sample: Sample): Visit {
    const data = this.#data;
    Object.assign(draft, figuresOf(tallySample(data, sample), measureOf(this.#rules.criterion)));
    if (!draft.rule) {
      if (draft.stop === 'pure' && draft.impurity > 1e-8) draft.stop = 'pruned';
      return { draft, sample, sampleOf: () => sample, estimates: [] };
    }
    Object.assign(draft, this.#widened(draft, draft.rule, sample));
    return {
      draft,
      sample,
      sampleOf: spread(data, divide(data, sample, draft.rule)),
      estimates: [],
    };
  }

  /** The node's estimate, or null if its largest branch took its place and must be pruned again. */
  #settle(visit: Visit): number | null {
    const { draft, estimates } = visit;
    const asLeaf = this.#estimate(draft.classWeights);
    if (!draft.rule) return asLeaf;
    const asTree = sum(estimates);
    // As in J48, a tie goes to the last branch.
    const largest =
      estimates.length - 1 - heaviest(draft.children.map(({ weight }) => weight).toReversed());
    const { rule, children } = draft.children[largest];
    const asBranch = rule ? this.#estimateRaised(visit, largest) : asLeaf;
    if (asLeaf <= Math.min(asTree, asBranch) + PRUNE_SLACK) {
      makeLeaf(draft);
      return asLeaf;
    }
    if (asBranch > asTree + PRUNE_SLACK) return asTree;
    Object.assign(draft, { rule, children });
    return null;
  }

  /** Where no value is missing, a branch's own rows stay put, and only the others need sending. */
  #estimateRaised({ draft, sample, sampleOf, estimates }: Visit, largest: number): number {
    const data = this.#data;
    const isAdding = !this.#hasGaps;
    const others = isAdding
      ? estimates.flatMap((_, branch) => (branch === largest ? [] : [...sampleOf(branch).rows]))
      : null;
    const sent = others ? { rows: Uint32Array.from(others), shares: null } : sample;
    let estimate = isAdding ? estimates[largest] : 0;
    const pending = [{ node: draft.children[largest], gather: () => sent }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { node } = next;
      const part = next.gather();
      if (part.rows.length === 0) continue;
      if (node.rule) {
        const { rule, children } = this.#widened(node, node.rule, part);
        const partOf = spread(data, divide(data, part, rule));
        children.forEach((child, branch) =>
          pending.push({ node: child, gather: () => partOf(branch) }),
        );
        continue;
      }
      const { classes } = tallySample(data, part);
      if (isAdding) {
        node.labels.forEach((label, slot) => (classes[label] += node.classWeights[slot]));
        estimate -= this.#estimate(node.classWeights);
      }
      estimate += this.#estimate(classes);
    }
    return estimate;
  }

  /** Gives each level that the split has not met a leaf, or the largest branch if none may be added. */
  #widened({ children }: Draft, rule: Rule, { rows }: Sample): { rule: Rule; children: Draft[] } {
    const input = this.#data.inputs[rule.feature];
    if (input.kind !== 'levels' || !rule.groups) return { rule, children };
    const isPlaced = new Uint8Array(input.missingCode + 1).fill(1, input.missingCode);
    for (const group of rule.groups) for (const code of group) isPlaced[code] = 1;
    const added: number[][] = [];
    for (const row of rows) {
      if (!isPlaced[input.codes[row]]) added.push(levelsOfCode(input, input.codes[row]));
      isPlaced[input.codes[row]] = 1;
    }
    if (added.length === 0) return { rule, children };
    if (this.#rules.branching === 'binary' || Number.isFinite(this.#rules.maxLeaves)) {
      const largest = heaviest(children.map(({ weight }) => weight));
      const group = [...rule.groups[largest], ...added.flat()].toSorted((a, b) => a - b);
      return { rule: { ...rule, groups: rule.groups.with(largest, group) }, children };
    }
    const branches = [...rule.groups, ...added]
      .map((group, branch) => ({
        group,
        child: children.at(branch) ?? makeLeaf({ ...NO_FIGURES }),
      }))
      .toSorted((a, b) => a.group[0] - b.group[0]);
    return {
      rule: { ...rule, groups: branches.map(({ group }) => group) },
      children: branches.map(({ child }) => child),
    };
  }

  #estimate(classWeights: readonly number[]): number {
    const weight = sum(classWeights);
    const errors = weight - Math.max(0, ...classWeights);
    return pessimisticErrors(weight * this.#rowsPerWeight, errors * this.#rowsPerWeight);
  }
}

function makeLeaf(node: Omit<Draft, 'rule' | 'children' | 'stop'>): Draft {
  return Object.assign(node, { rule: null, children: [], stop: 'pruned' as const });
}

function hasGaps(input: Input, rows: Uint32Array): boolean {
  if (input.kind === 'sorted') return rows.some((row) => Number.isNaN(input.values[row]));
  return rows.some((row) => input.codes[row] === input.missingCode);
}
