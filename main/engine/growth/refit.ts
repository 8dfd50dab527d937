import { NONE, type Split } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { tallyGroups } from '../data/tally.ts';
import { type TreeNode, figuresOf } from '../model/node.ts';
import { assignRows, rowsByBranch } from '../model/routing.ts';
import type { Counting } from './rules.ts';

/** A leaf with the training rows that reach it. */
export interface Tip {
  leaf: TreeNode;
  rows: Uint32Array;
  /** Below the node that was refitted. */
  depth: number;
}

/**
 * Sends `rows` down a subtree and counts every node afresh. A branch that gets no rows is dropped,
 * and a split with one branch left gives way to it.
 */
export function refit(experiment: Counting, top: TreeNode, topRows: Uint32Array): Tip[] {
  const tips: Tip[] = [];
  const pending = [{ node: top, rows: topRows, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, rows, depth } = next;
    recount(experiment, node, rows);
    if (!node.split) {
      tips.push({ leaf: node, rows, depth });
      continue;
    }
    const fallback = node.split.unseenBranch ?? heaviest(node.children.map(({ weight }) => weight));
    const deal = assignRows(experiment.data, rows, node.split, fallback);
    const parts = rowsByBranch(rows, deal);
    const reached = [...parts.keys()].filter((branch) => parts[branch].length > 0);
    if (reached.length === 1) {
      Object.assign(node, { isLocked: false }, node.children[reached[0]]);
      pending.push(next);
      continue;
    }
    node.split = withBranches(deal.split, reached);
    node.children = reached.map((branch) => node.children[branch]);
    reached.forEach((branch, position) =>
      pending.push({ node: node.children[position], rows: parts[branch], depth: depth + 1 }),
    );
  }
  return tips;
}

function withBranches(split: Split, kept: number[]): Split {
  const { missingBranch, unseenBranch = NONE } = split;
  return {
    ...split,
    unseenBranch: kept.includes(unseenBranch) ? kept.indexOf(unseenBranch) : undefined,
    ...(split.kind === 'levels' && {
      groups: kept.map((branch) => split.groups[branch].toSorted((a, b) => a - b)),
    }),
    missingBranch: missingBranch === NONE ? NONE : kept.indexOf(missingBranch),
  };
}

function recount({ data, options }: Counting, node: TreeNode, rows: Uint32Array): void {
  const [tally] = tallyGroups(data, rows, 1, () => 0);
  Object.assign(node, figuresOf(tally, measureOf(options.criterion), options.decision));
  node.stop = node.impurity === 0 ? 'pure' : 'by-hand';
}
