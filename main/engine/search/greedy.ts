import type { Aimed } from '#shared/model/search.ts';
import { growBelow } from '../edit/grow-below.ts';
import type { Shoot } from '../edit/refit.ts';
import type { Fitted } from '../fit.ts';
import { flatten, unflatten } from '../grow/draft.ts';
import { growTree } from '../grow/grow.ts';
import type { Crew } from '../parallel/crew.ts';
import { Router } from '../predict/router.ts';
import { recipeOf, type Plan } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { weigh } from '../prepare/weights.ts';
import { countedPlainly } from '../threshold/unweigh.ts';
import { NOISE } from './goal.ts';
import { scoreAnswers } from './score-answers.ts';

/** The tree that a search must better. */
export interface Greedy extends Fitted {
  plan: Plan;
  top: Shoot;
  score: number;
}

/** One tree's rows, weighted as the objective counts them. */
export interface Ground {
  data: TrainingSet;
  rows: Uint32Array;
  aimed: Aimed;
}

/** The best on the objective of those that these plans grow, and of equals the first. */
export async function bestGreedy(ground: Ground, plans: Plan[], crew: Crew): Promise<Greedy> {
  const trees = [];
  for (const plan of plans) trees.push(await growGreedy(ground, plan, crew));
  return trees.reduce((best, tree) => (tree.score > best.score + NOISE ? tree : best));
}

export async function growGreedy(ground: Ground, plan: Plan, crew: Crew): Promise<Greedy> {
  const { data, rows } = ground;
  const stem = plan.search?.stem;
  const top: Shoot = stem
    ? structuredClone(stem)
    : unflatten(await growTree(data, rows, plan, crew));
  const recipe = { ...recipeOf(plan, null), algorithm: 'cart' as const };
  if (stem) {
    const site = { root: top, shoot: top, rows, depth: 0 };
    await growBelow({ data: weigh(data, rows, plan), plan }, recipe, site, {
      crew,
      onProgress: () => {},
    });
  }
  const fitted = countedPlainly(
    { tree: flatten(top, data.classCount), recipe },
    { data, plan },
    rows,
  );
  return { ...fitted, plan, top, score: scoreOn(ground, fitted) };
}

export function scoreOn({ data, rows, aimed }: Ground, { tree, recipe }: Fitted): number {
  return scoreAnswers(data, aimed, rows, new Router(tree, data.inputs, recipe).predict(rows));
}
