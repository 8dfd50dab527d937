import { NONE } from '#shared/model/tree.ts';
import { impurityOf, measureOf } from '#shared/tree/impurity.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { decide } from '#shared/tree/threshold.ts';
import { tallyGroups } from '../explore/tally.ts';
import type { Draft, Rule } from '../grow/draft.ts';
import type { Planned } from '../prepare/study.ts';
import { dealRows, rowsByBranch } from './deal-rows.ts';

/** A node of a tree under editing. */
export interface Shoot extends Draft {
  children: Shoot[];
  isLocked?: boolean;
}

/** A leaf with the training rows that reach it. */
export interface Tip {
  leaf: Shoot;
  rows: Uint32Array;
  /** Below the node that was refitted. */
  depth: number;
}

/** A leaf whose figures are yet to be counted. */
export function blankLeaf(): Shoot {
  const figures = { rows: 0, weight: 0, impurity: 0, prediction: 0, labels: [], classWeights: [] };
  return { ...figures, rule: null, children: [], stop: 'by-hand' };
}

export function cutOff(shoot: Shoot): void {
  Object.assign(shoot, { rule: null, children: [], stop: 'by-hand', isLocked: false });
}

/** Breadth first, so a position is the node's number in the flattened tree. */
export function listShoots(root: Shoot): Shoot[] {
  const shoots = [root];
  for (const shoot of shoots) for (const child of shoot.children) shoots.push(child);
  return shoots;
}

/**
 * Sends `rows` down a subtree and counts every node afresh. A branch that gets no rows is dropped,
 * and a split with one branch left gives way to it.
 */
export function refit(study: Planned, top: Shoot, topRows: Uint32Array): Tip[] {
  const tips: Tip[] = [];
  const pending = [{ shoot: top, rows: topRows, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { shoot, rows, depth } = next;
    recount(study, shoot, rows);
    if (!shoot.rule) {
      tips.push({ leaf: shoot, rows, depth });
      continue;
    }
    const fallback =
      shoot.rule.unseenBranch ?? heaviest(shoot.children.map(({ weight }) => weight));
    const deal = dealRows(study.data, rows, shoot.rule, fallback);
    const parts = rowsByBranch(rows, deal);
    const reached = [...parts.keys()].filter((branch) => parts[branch].length > 0);
    if (reached.length === 1) {
      Object.assign(shoot, { isLocked: false }, shoot.children[reached[0]]);
      pending.push(next);
      continue;
    }
    shoot.rule = withBranches(deal.rule, reached);
    shoot.children = reached.map((branch) => shoot.children[branch]);
    reached.forEach((branch, position) =>
      pending.push({ shoot: shoot.children[position], rows: parts[branch], depth: depth + 1 }),
    );
  }
  return tips;
}

function withBranches(rule: Rule, kept: number[]): Rule {
  const { groups, missingBranch, unseenBranch = NONE } = rule;
  return {
    ...rule,
    unseenBranch: kept.includes(unseenBranch) ? kept.indexOf(unseenBranch) : undefined,
    groups: groups && kept.map((branch) => groups[branch].toSorted((a, b) => a - b)),
    missingBranch: missingBranch === NONE ? NONE : kept.indexOf(missingBranch),
  };
}

function recount({ data, plan }: Planned, shoot: Shoot, rows: Uint32Array): void {
  const [tally] = tallyGroups(data, rows, 1, () => 0);
  const { classes, mean } = tally;
  shoot.rows = tally.rows;
  shoot.weight = tally.weight;
  shoot.impurity = impurityOf(tally, measureOf(plan.criterion));
  shoot.prediction = data.classCount > 0 ? decide(classes, plan) : mean;
  shoot.labels = [...classes.keys()].filter((label) => classes[label] > 0);
  shoot.classWeights = shoot.labels.map((label) => classes[label]);
  shoot.stop = shoot.impurity === 0 ? 'pure' : 'by-hand';
}
