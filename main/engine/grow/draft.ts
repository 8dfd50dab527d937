import { NONE, ROOT, STOP_REASONS, type StopReason, type Tree } from '#shared/model/tree.ts';
import { childrenOf } from '#shared/tree/nodes.ts';
import type { Split, Worth } from '../split/split.ts';

export interface Rule extends Omit<Split, keyof Worth> {
  /** The branch of values that the node never met. Unset: the largest. */
  unseenBranch?: number;
}

/** A node of a tree that is still changing shape. `flatten` makes it a Tree. */
export interface Draft {
  rows: number;
  weight: number;
  impurity: number;
  prediction: number;
  /** The classes present, and the weight of each. */
  labels: number[];
  classWeights: number[];
  rule: Rule | null;
  children: Draft[];
  stop: StopReason;
}

export function flatten(root: Draft, classCount: number): Tree {
  const drafts = [root];
  let mixSize = 0;
  for (const draft of drafts) {
    mixSize += draft.labels.length;
    for (const child of draft.children) drafts.push(child);
  }
  const tree = emptyTree(drafts.length, classCount, mixSize);
  let nextChild = ROOT + 1;
  drafts.forEach((draft, node) => {
    writeFigures(tree, node, draft);
    if (draft.rule) writeRule(tree, node, draft.rule, nextChild, draft.children.length);
    nextChild += draft.children.length;
  });
  return tree;
}

/** Nodes that `isCut` become leaves, for the `reason` given. */
export function unflatten(
  tree: Tree,
  isCut: (node: number) => boolean = () => false,
  reason: StopReason = 'pruned',
): Draft {
  const pending = [{ node: ROOT, draft: readFigures(tree, ROOT) }];
  for (const { node, draft } of pending) {
    if (tree.childCount[node] === 0) continue;
    if (isCut(node)) {
      draft.stop = reason;
      continue;
    }
    draft.rule = splitRuleAt(tree, node);
    for (const child of childrenOf(tree, node)) {
      const childDraft = readFigures(tree, child);
      draft.children.push(childDraft);
      pending.push({ node: child, draft: childDraft });
    }
  }
  return pending[0].draft;
}

export function splitRuleAt(tree: Tree, node: number): Rule {
  const children = childrenOf(tree, node);
  const threshold = tree.threshold[node];
  const unseenBranch = children.findIndex((child) => tree.takesUnseen[child]);
  return {
    ...(unseenBranch !== NONE && { unseenBranch }),
    feature: tree.feature[node],
    threshold,
    groups: Number.isNaN(threshold) ? children.map((child) => tree.levels.get(child) ?? []) : null,
    missingBranch: children.findIndex((child) => tree.takesMissing[child]),
  };
}

function emptyTree(size: number, classCount: number, mixSize: number): Tree {
  return {
    size,
    classCount,
    parent: new Int32Array(size).fill(NONE),
    firstChild: new Int32Array(size).fill(NONE),
    childCount: new Int32Array(size),
    feature: new Int32Array(size).fill(NONE),
    threshold: new Float64Array(size).fill(NaN),
    levels: new Map(),
    takesMissing: new Uint8Array(size),
    takesUnseen: new Uint8Array(size),
    rows: new Float64Array(size),
    weight: new Float64Array(size),
    mixStart: new Int32Array(size + 1),
    mixLabel: new Uint16Array(mixSize),
    mixWeight: new Float64Array(mixSize),
    impurity: new Float64Array(size),
    prediction: new Float64Array(size),
    stop: new Uint8Array(size),
  };
}

function writeFigures(tree: Tree, node: number, draft: Draft): void {
  tree.rows[node] = draft.rows;
  tree.weight[node] = draft.weight;
  tree.impurity[node] = draft.impurity;
  tree.prediction[node] = draft.prediction;
  tree.stop[node] = draft.rule ? 0 : STOP_REASONS.indexOf(draft.stop);
  let at = tree.mixStart[node];
  for (let slot = 0; slot < draft.labels.length; slot++, at++) {
    tree.mixLabel[at] = draft.labels[slot];
    tree.mixWeight[at] = draft.classWeights[slot];
  }
  tree.mixStart[node + 1] = at;
}

function writeRule(tree: Tree, node: number, rule: Rule, firstChild: number, count: number): void {
  tree.feature[node] = rule.feature;
  tree.threshold[node] = rule.threshold;
  tree.firstChild[node] = firstChild;
  tree.childCount[node] = count;
  for (let child = firstChild; child < firstChild + count; child++) tree.parent[child] = node;
  rule.groups?.forEach((group, branch) => tree.levels.set(firstChild + branch, group));
  if (rule.missingBranch !== NONE) tree.takesMissing[firstChild + rule.missingBranch] = 1;
  if (rule.unseenBranch !== undefined) tree.takesUnseen[firstChild + rule.unseenBranch] = 1;
}

function readFigures(tree: Tree, node: number): Draft {
  const labels = [];
  const classWeights = [];
  for (let at = tree.mixStart[node]; at < tree.mixStart[node + 1]; at++) {
    labels.push(tree.mixLabel[at]);
    classWeights.push(tree.mixWeight[at]);
  }
  return {
    rows: tree.rows[node],
    weight: tree.weight[node],
    impurity: tree.impurity[node],
    prediction: tree.prediction[node],
    labels,
    classWeights,
    rule: null,
    children: [],
    stop: STOP_REASONS[tree.stop[node]],
  };
}
