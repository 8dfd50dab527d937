import type { TreeContent } from '#main/store/tree-store.ts';
import { headlineScore } from '#shared/model/evaluation.ts';
import type { Trained, TreeDetails, TreeSummary } from '#shared/model/grown-tree.ts';
import { growthKey, type TreeSettings } from '#shared/model/settings.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import type { Context, Handler } from '../context.ts';
import type { Description } from '../datasets/get-dataset.ts';
import { getTree } from './get-tree.ts';
import { getUnpruned } from './get-unpruned.ts';
import { runOnTable } from './run-on-table.ts';

export type StoredSummary = Omit<TreeSummary, 'id' | 'datasetId' | 'name'>;

export const growTree: Handler<'trees.grow'> = async ({ datasetId, settings }, context) => {
  const { retyped } = context.workspace.datasets.get<Description>(datasetId).description;
  const trained = await trainOn(context, datasetId, { ...settings, retyped });
  const content = await contentOf(context, trained);
  const name = freeName(context, datasetId, settings.target);
  return getTree(
    context,
    context.workspace.trees.add({ datasetId, name, ...content }),
    trained.model,
  );
};

export const regrowTree: Handler<'trees.regrow'> = async ({ treeId, settings }, context) => {
  const { trees } = context.workspace;
  const old = trees.get<unknown, TreeDetails>(treeId);
  const { retyped } = old.details.settings;
  const trained = await retrain(context, old.datasetId, old.details.settings, {
    ...settings,
    retyped,
  });
  const content = await contentOf(context, trained);
  const { datasetId, name, summary } = trees.get<StoredSummary>(treeId);
  trees.replace(treeId, content);
  const isNamedAfterTarget = [name, name.replace(/ \d+$/, '')].includes(summary.target);
  if (isNamedAfterTarget && settings.target !== summary.target) {
    trees.rename(treeId, freeName(context, datasetId, settings.target));
  }
  return getTree(context, treeId, trained.model);
};

export function trainOn(
  context: Context,
  datasetId: number,
  settings: TreeSettings,
): Promise<Trained> {
  return runOnTable(context, datasetId, settings, (input) => context.run('train', input));
}

/** Where only the alpha changes, the full trees are cut back and kept for the next change. */
async function retrain(
  context: Context,
  datasetId: number,
  before: TreeSettings,
  settings: TreeSettings,
): Promise<Trained> {
  const { prune } = settings;
  if (typeof prune !== 'number' || growthKey(settings) !== growthKey(before)) {
    return trainOn(context, datasetId, settings);
  }
  const unpruned = await getUnpruned(context, datasetId, settings);
  return context.run('cutBack', [unpruned, { ...settings, prune }]);
}

async function contentOf(context: Context, { model, ...details }: Trained): Promise<TreeContent> {
  const summary: StoredSummary = {
    target: model.target.name,
    task: model.target.labels ? 'classification' : 'regression',
    leaves: leafCount(model.tree),
    score: details.validation && headlineScore(details.validation.metrics),
  };
  return { summary, details, model: await context.run('packModel', model) };
}

function freeName({ workspace }: Context, datasetId: number, target: string): string {
  const taken = new Set(workspace.trees.list(datasetId).map(({ name }) => name));
  let name = target;
  for (let count = 2; taken.has(name); count++) name = `${target} ${count}`;
  return name;
}
