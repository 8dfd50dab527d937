import type { Progress } from '#shared/model/progress.ts';
import type { Recipe } from '#shared/model/recipe.ts';
import type { Tree } from '#shared/model/tree.ts';
import type { Crew } from './parallel/crew.ts';
import type { Plan } from './prepare/plan.ts';
import type { TrainingSet } from './prepare/training-set.ts';
import { growAndPrune } from './prune/grow-and-prune.ts';
import { searchTrees } from './search/search.ts';
import { setThreshold } from './threshold/set-threshold.ts';

export interface Fitted {
  tree: Tree;
  recipe: Recipe;
}

/** Grows and prunes one tree, and sets its threshold. Every choice is made from `rows` alone. */
export async function fit(
  data: TrainingSet,
  rows: Uint32Array,
  plan: Plan,
  crew: Crew,
  onShareDone: (fraction: number) => void = () => {},
): Promise<Fitted> {
  const { search } = plan;
  const onProgress = ({ fraction }: Progress): void => onShareDone(fraction);
  const [fitted] = search
    ? await searchTrees(data, [rows], { ...plan, search }, { crew, onProgress })
    : [await growAndPrune(data, rows, plan, crew, onShareDone)];
  return setThreshold({ data, plan }, rows, fitted, crew);
}
