import type { Trained } from '#shared/model/grown-tree.ts';
import type { Recipe } from '#shared/model/recipe.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { Tree } from '#shared/model/tree.ts';
import type { EngineContext } from '../context.ts';
import { prepareBasis, type Basis } from '../explore/basis.ts';
import type { Fitted } from '../fit.ts';
import { growTree } from '../grow/grow.ts';
import { type Task, soloCrew } from '../parallel/crew.ts';
import { recipeOf } from '../prepare/plan.ts';
import type { Planned } from '../prepare/study.ts';
import { assess } from '../score/assess.ts';
import { answerFold, overFolds } from '../score/fit-folds.ts';
import type { Fold } from '../score/folds.ts';
import type { Table } from '../table/table.ts';
import { aimOf } from '../threshold/positive.ts';
import { withOwnRule } from '../threshold/set-threshold.ts';
import { countedPlainly } from '../threshold/unweigh.ts';
import { fullTreeOf, pruneAt, type FullTree } from './alphas.ts';

/** A tree and its folds' trees at full size: any alpha is then a matter of cutting them back. */
export interface Unpruned {
  basis: Basis;
  recipe: Recipe;
  full: FullTree;
  /** Empty but for cross-validation. */
  byFold: FullTree[];
}

export const fullFoldTask: Task<Planned, Fold, Tree> = {
  name: 'full-fold',
  start:
    ({ data, plan }) =>
    ({ grown }) =>
      growTree(data, grown, plan, soloCrew),
};

export async function growUnpruned(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
): Promise<Unpruned> {
  const basis = await prepareBasis(
    table,
    { ...settings, prune: 'none', threshold: undefined },
    context,
  );
  const { data, scheme, plan } = basis;
  const tree = await growTree(data, scheme.grown, plan, context.crew, (fraction) =>
    context.onProgress({ phase: 'growing', fraction }),
  );
  const byFold = await overFolds(fullFoldTask, basis, context);
  return {
    basis,
    recipe: recipeOf(plan, null),
    full: fullTreeOf(tree),
    byFold: byFold.map(fullTreeOf),
  };
}

/** What `train` gives for these settings, with nothing grown. The decision rule must be a fixed one. */
export function cutBack(
  { basis, recipe, full, byFold }: Unpruned,
  settings: TreeSettings & { prune: number },
): Trained {
  const started = performance.now();
  const alpha = settings.prune;
  const { data, target, rows, scheme } = basis;
  const aim = aimOf({ names: target.labels, codes: data.labels }, rows, settings);
  const study = { data, plan: { ...basis.plan, aim } };
  const cut = ({ tree, alphas }: FullTree, grown: Uint32Array): Fitted => {
    const pruned = {
      tree: pruneAt(tree, alpha, alphas),
      recipe: { ...recipe, pruning: 'alpha' as const, alpha },
    };
    return withOwnRule(study, grown, countedPlainly(pruned, study, grown));
  };
  const answers = scheme.folds
    .slice(0, byFold.length)
    .map(({ grown, scored }, fold) => answerFold(basis, cut(byFold[fold], grown), scored));
  const assessed = assess(basis, cut(full, scheme.grown), answers);
  return { ...assessed, settings, fitSeconds: (performance.now() - started) / 1000 };
}
