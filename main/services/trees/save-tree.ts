import type { TreeContent } from '#main/store/tree-store.ts';
import { headlineScore } from '#shared/model/evaluation.ts';
import type { GrownTree, Trained, TreeSummary } from '#shared/model/grown-tree.ts';
import { InputError } from '#shared/problem.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import type { Context } from '../context.ts';
import { unusedTreeName } from '../unused-names.ts';
import { getTree } from './get-tree.ts';

export type StoredSummary = Omit<TreeSummary, 'id' | 'datasetId' | 'name'>;

export async function contentOf(
  context: Context,
  { model, ...details }: Trained,
): Promise<TreeContent> {
  const summary: StoredSummary = {
    target: model.target.name,
    task: model.target.labels ? 'classification' : 'regression',
    leaves: leafCount(model.tree),
    score: details.validation && headlineScore(details.validation.metrics),
    isOnValidation: details.validation?.on.kind === 'validation',
  };
  return { summary, details, model: await context.run('packModel', model) };
}

/** Saves a step that can be undone. `madeFrom` is the revision that it must not come too late for. */
export async function saveChange(
  context: Context,
  treeId: number,
  trained: Trained,
  madeFrom?: string,
): Promise<GrownTree> {
  const content = await contentOf(context, trained);
  const { trees, history } = context.workspace;
  if (madeFrom && madeFrom !== `${treeId}.${trees.get(treeId).revision}`)
    throw new InputError('tree-changed', {});
  followingTarget(context, treeId, () => history.change(treeId, content));
  return getTree(context, treeId, trained.model);
}

/** A tree that is named after its target takes the name of a new one. */
export function followingTarget(context: Context, treeId: number, change: () => void): void {
  const { trees } = context.workspace;
  const { datasetId, name, summary } = trees.get<StoredSummary>(treeId);
  change();
  const { target } = trees.get<StoredSummary>(treeId).summary;
  const isNamedAfterTarget = [name, name.replace(/ \d+$/, '')].includes(summary.target);
  if (isNamedAfterTarget && target !== summary.target)
    trees.rename(treeId, unusedTreeName(context, datasetId, target));
}
