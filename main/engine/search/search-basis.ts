import type { Basis } from '../explore/basis.ts';
import type { Fitted } from '../fit.ts';
import { assess } from '../score/assess.ts';
import { answerFold } from '../score/fit-folds.ts';
import { setThreshold } from '../threshold/set-threshold.ts';
import type { SearchPlan } from './search-plan.ts';
import { searchTrees, type Found, type SearchContext } from './search.ts';

/** The tree for the basis, and under cross-validation then one for each fold. */
export function searchBasis(
  { data, plan, scheme }: Basis,
  search: SearchPlan,
  context: SearchContext,
): Promise<Found[]> {
  const folds = scheme.on.kind === 'folds' ? scheme.folds : [];
  const rowSets = [scheme, ...folds].map(({ grown }) => grown);
  return searchTrees(data, rowSets, { ...plan, search }, context);
}

/** Scores such a list of trees, each under its threshold. */
export async function assessTrees(
  basis: Basis,
  trees: readonly Fitted[],
  { crew }: SearchContext,
): Promise<ReturnType<typeof assess>> {
  const { scheme } = basis;
  const [own, ...ofFolds] = trees;
  const byFold = [];
  for (const [at, tree] of ofFolds.entries()) {
    const { grown, scored } = scheme.folds[at];
    byFold.push(answerFold(basis, await setThreshold(basis, grown, tree, crew), scored));
  }
  return assess(basis, await setThreshold(basis, scheme.grown, own, crew), byFold);
}
