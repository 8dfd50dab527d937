import type { Trained } from '#shared/model/grown-tree.ts';
import { InputError } from '#shared/problem.ts';
import type { Handler } from '../context.ts';
import { getTree } from './get-tree.ts';
import { trainOn } from './train-on.ts';

/** The tree's settings under each criterion, on the same folds. Edits take no part. */
export const compareCriteria: Handler<'trees.compareCriteria'> = async ({ treeId }, context) => {
  const grown = await getTree(context, treeId);
  if (!grown.model.target.labels) throw new InputError('classes-only', {});
  const under = async (criterion: 'gini' | 'entropy'): Promise<Trained> =>
    criterion === grown.model.recipe.criterion && !grown.editing
      ? grown
      : trainOn(context, grown.datasetId, { ...grown.settings, criterion });
  return { gini: await under('gini'), entropy: await under('entropy') };
};
