import type { Aimed } from '#shared/model/search.ts';
import type { Fitted } from '#shared/model/tree.ts';
import type { Executor } from '../../data/executor.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import { weigh } from '../../data/weights.ts';
import { growBelow } from '../../growth/grow-below.ts';
import { growTree } from '../../growth/grow.ts';
import { countedPlainly } from '../../model/class-weights.ts';
import { type TreeNode, flatten, unflatten, kindFor } from '../../model/node.ts';
import { Router } from '../../model/router.ts';
import { recipeOf, type Options } from '../../validation/options.ts';
import { NOISE } from './goal.ts';
import { scoreAnswers } from './score-answers.ts';

/** The tree that a search must better. */
export interface Greedy extends Fitted {
  options: Options;
  top: TreeNode;
  score: number;
}

/** One tree's rows, weighted as the objective counts them. */
export interface Ground {
  data: TrainingSet;
  rows: Uint32Array;
  aimed: Aimed;
}

/** The best on the objective of those that these candidates grow, and of equals the first. */
export async function bestGreedy(
  ground: Ground,
  candidates: Options[],
  executor: Executor,
): Promise<Greedy> {
  const trees = [];
  for (const options of candidates) trees.push(await growGreedy(ground, options, executor));
  return trees.reduce((best, tree) => (tree.score > best.score + NOISE ? tree : best));
}

export async function growGreedy(
  ground: Ground,
  options: Options,
  executor: Executor,
): Promise<Greedy> {
  const { data, rows } = ground;
  const stem = options.locked;
  const top: TreeNode = stem
    ? structuredClone(stem)
    : unflatten(await growTree(data, rows, options, executor));
  const recipe = { ...recipeOf(options, null), algorithm: 'cart' as const };
  if (stem) {
    const site = { root: top, node: top, rows, depth: 0 };
    await growBelow(growTree, { data: weigh(data, rows, options), options }, recipe, site, {
      executor,
      onProgress: () => {},
    });
  }
  const fitted = countedPlainly(
    { tree: flatten(top, kindFor(weigh(data, rows, options))), recipe },
    data,
    rows,
    options.aim?.positive,
  );
  return { ...fitted, options, top, score: scoreOn(ground, fitted) };
}

export function scoreOn({ data, rows, aimed }: Ground, { tree }: Fitted): number {
  return scoreAnswers(data, aimed, rows, new Router(tree, data.inputs).predict(rows));
}
