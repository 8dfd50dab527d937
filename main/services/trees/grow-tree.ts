import { inheritWeights } from '#shared/tree/row-shares.ts';
import type { Handler } from '../context.ts';
import type { Description } from '../datasets/get-dataset.ts';
import { regrowEdited } from '../edits/regrow-edited.ts';
import { unusedTreeName } from '../unused-names.ts';
import { getTree } from './get-tree.ts';
import { contentOf, saveChange } from './save-tree.ts';
import { retrain, trainOn } from './train-on.ts';

export const growTree: Handler<'trees.grow'> = async ({ datasetId, settings }, context) => {
  const { retyped } = context.workspace.datasets.get<Description>(datasetId).description;
  const trained = await trainOn(context, datasetId, { ...settings, retyped });
  const content = await contentOf(context, trained);
  const name = unusedTreeName(context, datasetId, settings.target);
  return getTree(
    context,
    context.workspace.trees.add({ datasetId, name, ...content }),
    trained.model,
  );
};

export const regrowTree: Handler<'trees.regrow'> = async ({ treeId, ...asked }, context) => {
  const old = await getTree(context, treeId);
  const settings = { ...asked.settings, retyped: old.settings.retyped };
  const trained = await (old.editing ? regrowEdited : retrain)(context, old, settings);
  // Setting a size by hand fixes the weights that were chosen.
  const isSized = settings.prune !== undefined && settings.prune !== 'auto';
  return saveChange(context, treeId, isSized ? inheritWeights(trained, old.model.recipe) : trained);
};
