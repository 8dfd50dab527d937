// The definitions, worked out the slow and obvious way. Nothing here comes from the engine.

import { definitionOf } from '#shared/criteria/index.ts';

const total = (values) => values.reduce((sum, value) => sum + value, 0);

function entropyOf(counts) {
  return -total(counts.map((count) => (count / total(counts)) * Math.log2(count / total(counts))));
}

const CLASS_IMPURITIES = {
  gini: (counts) => 1 - total(counts.map((count) => (count / total(counts)) ** 2)),
  entropy: entropyOf,
  'gain-ratio': entropyOf,
};

const weightOf = ({ w }, rows) => (w ? total(rows.map((row) => w[row])) : rows.length);

/** Of some rows of the target `y`, under the weights `w` if there are any. */
export function impurity({ y, w }, rows, criterion) {
  if (criterion === 'squared-error') {
    const meanOf = (term) =>
      total(rows.map((row) => (w?.[row] ?? 1) * term(y[row]))) / weightOf({ w }, rows);
    const mean = meanOf((target) => target);
    return meanOf((target) => (target - mean) ** 2);
  }
  const byClass = new Map();
  for (const row of rows) byClass.set(y[row], (byClass.get(y[row]) ?? 0) + (w?.[row] ?? 1));
  const classes = [...byClass.values()];
  // A criterion that is not written out here is held to its own impurity.
  return (
    CLASS_IMPURITIES[criterion]?.(classes) ??
    definitionOf(criterion).impurity({ classes, weight: total(classes) })
  );
}

/** Gain, or gain ratio, of parting some rows into branches. */
export function score(target, branches, criterion) {
  // Several times faster than flat(), and this is called for every cut of every node.
  const rows = [].concat(...branches);
  const weights = branches.map((branch) => weightOf(target, branch));
  const after = total(
    branches.map((branch, at) => weights[at] * impurity(target, branch, criterion)),
  );
  const gain = impurity(target, rows, criterion) - after / total(weights);
  return criterion === 'gain-ratio' ? gain / entropyOf(weights) : gain;
}

function everySplit(column, rows, { branching, minLeaf = 1 }) {
  const values = [...new Set(rows.map((row) => column[row]))];
  const inTwo = (isLeft) =>
    [true, false].map((side) => rows.filter((row) => isLeft(column[row]) === side));
  let splits;
  if (column.every((cell) => typeof cell !== 'string')) {
    const sides = values.includes(null) ? [false, true] : [false];
    splits = values
      .filter((limit) => limit !== null)
      .flatMap((limit) =>
        sides.map((side) => inTwo((cell) => (cell === null ? side : cell <= limit))),
      );
  } else if (branching === 'multiway') {
    splits = [values.map((value) => rows.filter((row) => column[row] === value))];
  } else {
    splits = Array.from({ length: 2 ** (values.length - 1) }, (_, subset) =>
      inTwo((cell) => ((subset >> values.indexOf(cell)) & 1) === 1),
    );
  }
  return splits.filter(
    (split) => split.length > 1 && split.every((part) => part.length >= minLeaf),
  );
}

/** -Infinity where the column offers no split. */
export function bestScore(column, target, rows, settings) {
  return Math.max(
    ...everySplit(column, rows, settings).map((split) => score(target, split, settings.criterion)),
  );
}

export function passes(condition, cell) {
  if (cell === null) return condition.orMissing || condition.test === 'missing';
  if (condition.test === 'in') return condition.levels.includes(cell);
  if (condition.test === 'at-most') return cell <= condition.threshold;
  return condition.test === 'above' ? cell > condition.threshold : condition.test === 'present';
}

/** Collapses the weakest link, over and over, and returns the leaves that are left. */
export function leavesAfterPruning(tree, alpha) {
  const collapsed = new Set();
  const isOpen = (node) => tree.childCount[node] > 0 && !collapsed.has(node);
  const children = (node) =>
    Array.from({ length: tree.childCount[node] }, (_, i) => tree.firstChild[node] + i);
  const leavesUnder = (node) => (isOpen(node) ? children(node).flatMap(leavesUnder) : [node]);
  const splitsUnder = (node) =>
    isOpen(node) ? [node, ...children(node).flatMap(splitsUnder)] : [];
  const risk = (node) => (tree.weight[node] / tree.weight[0]) * tree.impurity[node];
  const strength = (node) =>
    (risk(node) - total(leavesUnder(node).map(risk))) / (leavesUnder(node).length - 1);
  for (;;) {
    const [weakest] = splitsUnder(0)
      .map((node) => [node, strength(node)])
      .toSorted((a, b) => a[1] - b[1]);
    if (!weakest || weakest[1] > alpha) return leavesUnder(0);
    collapsed.add(weakest[0]);
  }
}
