import type { Predictor } from '#shared/contract/predictions.ts';
import type { Model } from '#shared/model/tree.ts';
import type { ChosenFiles } from '../app/chosen-files.ts';
import type { Context } from '../context.ts';
import { getTree } from '../trees/get-tree.ts';

/** The model on show is the one that predicts, even if its file has changed since. */
const onShow = new WeakMap<ChosenFiles, { modelToken: string; model: Model }>();

export async function getModel(context: Context, predictor: Predictor): Promise<Model> {
  if ('treeId' in predictor) return (await getTree(context, predictor.treeId)).model;
  const { files, run } = context;
  const { modelToken } = predictor;
  const held = onShow.get(files);
  if (held?.modelToken === modelToken) return held.model;
  const model = await run('loadModel', files.pathOf(modelToken));
  onShow.set(files, { modelToken, model });
  return model;
}
