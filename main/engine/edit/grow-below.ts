import type { Recipe } from '#shared/model/recipe.ts';
import type { Tree } from '#shared/model/tree.ts';
import { sum } from '#shared/tree/impurity.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { labelled } from '#shared/tree/threshold.ts';
import { unflatten } from '../grow/draft.ts';
import { growTree } from '../grow/grow.ts';
import type { GrowthRules } from '../prepare/plan.ts';
import type { Planned } from '../prepare/study.ts';
import { pruneAt } from '../prune/alphas.ts';
import { mergeLeaves } from '../prune/merge-leaves.ts';
import type { Workers } from '../score/fit-folds.ts';
import { cutOff, listShoots, refit, type Shoot } from './refit.ts';

/** A node of a tree, and the training rows that reach it. */
export interface Site {
  root: Shoot;
  shoot: Shoot;
  rows: Uint32Array;
  depth: number;
}

/** Grows on some of a tree's rows, which keep the weights that they have among all of them. */
export function growPart(
  { data, plan }: Planned,
  rows: Uint32Array,
  limits: Partial<GrowthRules>,
  { crew }: Workers,
): Promise<Tree> {
  const rules = { ...plan, ...limits, classWeight: 'none' } as const;
  return growTree({ ...data, rowWeights: data.weights }, rows, rules, crew);
}

/** Leaves only the locked splits, and those on the way to them. */
export function cutToLocks(top: Shoot): void {
  for (const shoot of listShoots(top).toReversed()) {
    if (!shoot.isLocked && !shoot.children.some((child) => child.rule)) cutOff(shoot);
  }
}

/** Grows all that is not locked afresh. Alpha and the limits hold for the tree as a whole. */
export async function growBelow(
  study: Planned,
  { alpha }: Recipe,
  site: Site,
  workers: Workers,
): Promise<void> {
  const { maxDepth, maxLeaves, minGain } = study.plan;
  cutToLocks(site.shoot);
  const tips = refit(study, site.shoot, site.rows);
  let spareLeaves = Math.max(0, maxLeaves - listShoots(site.root).filter((s) => !s.rule).length);
  let rowsLeft = sum(tips.map(({ rows }) => rows.length));
  for (const { leaf, rows, depth } of tips) {
    const scale = site.root.weight / leaf.weight;
    const limits = {
      maxDepth: Math.max(0, maxDepth - site.depth - depth),
      maxLeaves: 1 + Math.round((spareLeaves * rows.length) / rowsLeft),
      minGain: minGain * scale,
    };
    const full = await growPart(study, rows, limits, workers);
    const pruned = alpha === null ? full : pruneAt(full, alpha * scale);
    const answering = labelled(pruned, study.plan);
    const tree = study.plan.mergesLeaves ? mergeLeaves(answering) : answering;
    Object.assign(leaf, unflatten(tree));
    spareLeaves -= leafCount(tree) - 1;
    rowsLeft -= rows.length;
    workers.onProgress({ phase: 'growing', fraction: 1 - rowsLeft / site.rows.length });
  }
}
