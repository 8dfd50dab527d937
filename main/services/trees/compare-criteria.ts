import type { Trained } from '#shared/model/grown-tree.ts';
import { asGreedy, declarationOf } from '#shared/model/learners.ts';
import { settingsToRepeat } from '#shared/model/recipe.ts';
import { InputError } from '#shared/problem.ts';
import type { Handler } from '../context.ts';
import { getTree } from './get-tree.ts';
import { trainAgain, trainOn } from './train-on.ts';

/** The tree's settings under each criterion, on the same folds. Edits and search take no part. */
export const compareCriteria: Handler<'trees.compareCriteria'> = async ({ treeId }, context) => {
  const grown = await getTree(context, treeId);
  if (!grown.model.target.labels) throw new InputError('classes-only', {});
  const { recipe } = grown.model;
  const settings = {
    ...asGreedy(settingsToRepeat(grown.settings, recipe)),
    classWeight: recipe.classWeight,
    maxLeaves: recipe.maxLeaves ?? undefined,
  };
  const { datasetId } = grown;
  const under = async (criterion: 'gini' | 'entropy'): Promise<Trained> => {
    if (criterion !== recipe.criterion || !declarationOf(recipe).isGreedy)
      return trainOn(context, datasetId, { ...settings, criterion });
    return grown.editing ? trainAgain(context, datasetId, grown.settings, recipe) : grown;
  };
  return { gini: await under('gini'), entropy: await under('entropy') };
};
