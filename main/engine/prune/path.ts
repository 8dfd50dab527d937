import type { PathStep } from '#shared/model/pruning.ts';
import { ROOT, type Tree } from '#shared/model/tree.ts';
import { firstWhere } from '../table/first-where.ts';
import { collapsesAt } from './alphas.ts';

/** Among large trees, only sizes this far apart are told apart. */
const SIZE_STEP = 1.05;

/** The trees that cost-complexity pruning passes through, from the root alone to the largest. */
export function pruningPath(tree: Tree, alphas: Float64Array, sizeStep = SIZE_STEP): PathStep[] {
  const splits = Array.from(alphas.keys())
    .filter((node) => alphas[node] > 0)
    .toSorted((a, b) => alphas[b] - alphas[a]);
  const path = [{ alpha: Math.max(0, tree.impurity[ROOT]), leaves: 1 }];
  let leaves = 1;
  splits.forEach((node, index) => {
    leaves += tree.childCount[node] - 1;
    const isLast = index === splits.length - 1;
    const next = isLast ? 0 : alphas[splits[index + 1]];
    if (collapsesAt(alphas[node], next)) return;
    if (isLast || leaves >= path[path.length - 1].leaves * sizeStep) {
      path.push({ alpha: Math.sqrt(alphas[node]) * Math.sqrt(next), leaves });
    }
  });
  return path;
}

/** For each node, how many of the path's trees have it as a leaf or not at all. */
export function stepsUntilSplit(alphas: Float64Array, path: readonly PathStep[]): Int32Array {
  const steps = { start: 0, end: path.length };
  return Int32Array.from(alphas, (alpha) =>
    firstWhere(steps, (step) => !collapsesAt(alpha, path[step].alpha)),
  );
}
