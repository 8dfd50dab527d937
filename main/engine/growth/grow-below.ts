import type { Recipe } from '#shared/model/recipe.ts';
import type { Tree } from '#shared/model/tree.ts';
import { withRule } from '#shared/tree/decision.ts';
import { sum } from '#shared/tree/impurity.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import type { Workers } from '../data/context.ts';
import { unflatten, cutOff, listNodes, type TreeNode } from '../model/node.ts';
import { pruneAt, mergeLeaves } from './pruning.ts';
import { refit } from './refit.ts';
import type { GrowthRules, Counting, Grow } from './rules.ts';

/** A node of a tree, and the training rows that reach it. */
export interface Site {
  root: TreeNode;
  node: TreeNode;
  rows: Uint32Array;
  depth: number;
}

/** Grows on some of a tree's rows, which keep the weights that they have among all of them. */
export function growPart(
  grow: Grow,
  { data, options }: Counting,
  rows: Uint32Array,
  limits: Partial<GrowthRules>,
  { executor }: Workers,
): Promise<Tree> {
  const rules = { ...options, ...limits, classWeight: 'none' } as const;
  return grow({ ...data, rowWeights: data.weights }, rows, rules, executor);
}

/** Leaves only the locked splits, and those on the way to them. */
export function cutToLocks(top: TreeNode): void {
  for (const node of listNodes(top).toReversed()) {
    if (!node.isLocked && !node.children.some((child) => child.split)) cutOff(node);
  }
}

/** Grows all that is not locked afresh. Alpha and the limits hold for the tree as a whole. */
export async function growBelow(
  grow: Grow,
  experiment: Counting,
  { alpha }: Recipe,
  site: Site,
  workers: Workers,
): Promise<void> {
  const { maxDepth, maxLeaves, minGain } = experiment.options;
  cutToLocks(site.node);
  const tips = refit(experiment, site.node, site.rows);
  let spareLeaves = Math.max(0, maxLeaves - listNodes(site.root).filter((s) => !s.split).length);
  let rowsLeft = sum(tips.map(({ rows }) => rows.length));
  for (const { leaf, rows, depth } of tips) {
    const scale = site.root.weight / leaf.weight;
    const limits = {
      maxDepth: Math.max(0, maxDepth - site.depth - depth),
      maxLeaves: 1 + Math.round((spareLeaves * rows.length) / rowsLeft),
      minGain: minGain * scale,
    };
    const full = await growPart(grow, experiment, rows, limits, workers);
    const pruned = alpha === null ? full : pruneAt(full, alpha * scale);
    const answering = withRule(pruned, experiment.options.decision);
    const tree = experiment.options.mergesLeaves ? mergeLeaves(answering) : answering;
    Object.assign(leaf, unflatten(tree));
    spareLeaves -= leafCount(tree) - 1;
    rowsLeft -= rows.length;
    workers.onProgress({ phase: 'growing', fraction: 1 - rowsLeft / site.rows.length });
  }
}
