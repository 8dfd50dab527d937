import type { FileUse } from '#shared/contract/predictions.ts';
import type { ScoredFile } from '#shared/model/predicting.ts';
import type { Context } from '../context.ts';
import { getExperiment, getTree, tableOf } from '../trees/get-tree.ts';
import { getModel } from './get-model.ts';

export async function scoreFile(
  { predictor, token, reading }: FileUse,
  context: Context,
): Promise<ScoredFile> {
  const order = {
    model: await getModel(context, predictor),
    path: context.files.pathOf(token),
    reading,
  };
  if (!('treeId' in predictor)) return context.run('scoreFile', order);
  const tree = await getTree(context, predictor.treeId);
  const { grown } = (await getExperiment(context, tree)).scheme;
  const table = await tableOf(context, tree);
  return context.run('scoreFile', { ...order, origin: { table, settings: tree.settings, grown } });
}
