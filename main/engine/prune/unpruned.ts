import type { Trained } from '#shared/model/grown-tree.ts';
import type { Recipe } from '#shared/model/recipe.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import { withThreshold } from '#shared/tree/threshold.ts';
import type { EngineContext } from '../context.ts';
import { prepareBasis, type Basis } from '../explore/basis.ts';
import { fit, type Fitted } from '../fit.ts';
import { assess } from '../score/assess.ts';
import { answerFold, foldTreeTask, overFolds } from '../score/fit-folds.ts';
import type { Table } from '../table/table.ts';
import { fullTreeOf, pruneAt, type FullTree } from './alphas.ts';

/** A tree and its folds' trees at full size: any alpha is then a matter of cutting them back. */
export interface Unpruned {
  basis: Basis;
  recipe: Recipe;
  full: FullTree;
  /** Empty but for cross-validation. */
  byFold: FullTree[];
}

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
  const { tree, recipe } = await fit(data, scheme.grown, plan, context.crew, (fraction) =>
    context.onProgress({ phase: 'growing', fraction }),
  );
  const byFold = await overFolds(foldTreeTask, basis, context);
  return { basis, recipe, full: fullTreeOf(tree), byFold: byFold.map(fullTreeOf) };
}

/** What `train` gives for these settings, with nothing grown. A threshold must be a fixed one. */
export function cutBack(
  { basis, recipe, full, byFold }: Unpruned,
  settings: TreeSettings & { prune: number },
): Trained {
  const started = performance.now();
  const alpha = settings.prune;
  const [rule, { aim }] = [settings.threshold, basis.plan];
  const threshold =
    aim && rule && 'share' in rule
      ? { positive: aim.positive, share: rule.share, rule }
      : undefined;
  const cut = ({ tree, alphas }: FullTree): Fitted =>
    withThreshold<Fitted>(
      { tree: pruneAt(tree, alpha, alphas), recipe: { ...recipe, pruning: 'alpha', alpha } },
      threshold,
    );
  const answers = basis.scheme.folds
    .slice(0, byFold.length)
    .map(({ scored }, fold) => answerFold(basis, cut(byFold[fold]), scored));
  const assessed = assess(basis, cut(full), answers);
  return { ...assessed, settings, fitSeconds: (performance.now() - started) / 1000 };
}
