// The definitions, worked out the slow and obvious way. Nothing here comes from the engine.

const total = (values) => values.reduce((sum, value) => sum + value, 0);

function countOf(label, targets) {
  let count = 0;
  for (const target of targets) if (target === label) count++;
  return count;
}

function entropyOf(counts) {
  return -total(counts.map((count) => (count / total(counts)) * Math.log2(count / total(counts))));
}

export function impurity(targets, criterion) {
  if (criterion === 'squared-error') {
    const mean = total(targets) / targets.length;
    return total(targets.map((target) => (target - mean) ** 2)) / targets.length;
  }
  const counts = [...new Set(targets)].map((label) => countOf(label, targets));
  if (criterion === 'gini') return 1 - total(counts.map((count) => (count / targets.length) ** 2));
  return entropyOf(counts);
}

/** Gain, or gain ratio, of parting some rows into branches. */
export function score(y, branches, criterion) {
  // Several times faster than flat(), and this is called for every cut of every node.
  const rows = [].concat(...branches);
  const of = (some) =>
    impurity(
      some.map((row) => y[row]),
      criterion,
    );
  const gain =
    of(rows) - total(branches.map((branch) => (branch.length / rows.length) * of(branch)));
  return criterion === 'gain-ratio'
    ? gain / entropyOf(branches.map((branch) => branch.length))
    : gain;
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
export function bestScore(column, y, rows, settings) {
  return Math.max(
    ...everySplit(column, rows, settings).map((split) => score(y, split, settings.criterion)),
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
