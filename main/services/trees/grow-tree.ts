import { treeSettingsSchema, type TreeSettings } from '#shared/model/settings.ts';
import type { Handler } from '../context.ts';
import type { Description } from '../datasets/get-dataset.ts';
import { checkNoEditGoes, regrowEdited } from '../edits/regrow-edited.ts';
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

export const regrowTree: Handler<'trees.regrow'> = async (
  { treeId, sparesEdits, ...asked },
  context,
) => {
  const old = await getTree(context, treeId);
  const settings = { ...asked.settings, retyped: old.settings.retyped };
  if (sparesEdits && old.editing && isSame(old.settings, settings)) return old;
  const trained = await (old.editing
    ? regrowEdited(context, old, settings, sparesEdits)
    : retrain(context, old, settings));
  // An edit may have been made while the tree grew.
  const latest = await getTree(context, treeId);
  if (sparesEdits && latest.editing?.edits.length !== old.editing?.edits.length)
    checkNoEditGoes(latest);

  return saveChange(context, treeId, trained);
};

function isSame(one: TreeSettings, other: TreeSettings): boolean {
  const [first, second] = [one, other].map((each) =>
    JSON.stringify(treeSettingsSchema.parse(each)),
  );
  return first === second;
}
