import { isSurveyed } from '#main/engine/inspection/survey.ts';
import type { OnNode } from '#main/jobs/tree-jobs.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { NodeSplits } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import type { Context, Handler } from '../context.ts';
import { getExperiment, getTree } from './get-tree.ts';

const surveys = new WeakMap<Model, Map<number, NodeSplits>>();

/** The large nodes of a tree that no hand has changed are searched together, once. */
export const rankRivals: Handler<'splits.rivals'> = async ({ treeId, node, bestOnly }, context) => {
  const grown = await getTree(context, treeId);
  const found = await nodeOf(context, grown, node);
  const { model, editing } = grown;
  if (bestOnly && !editing && isSurveyed(model, node)) {
    const survey = surveys.get(model) ?? (await context.run('surveyTree', found));
    surveys.set(model, survey);
    const splits = survey.get(node);
    if (splits) return splits;
  }
  return context.run('rankSplits', { ...found, bestOnly });
};

export const traceCurve: Handler<'splits.curve'> = async ({ treeId, node, column }, context) =>
  context.run('columnCurve', { ...(await findNode(context, treeId, node)), column });

export async function findNode(context: Context, treeId: number, node: number): Promise<OnNode> {
  return nodeOf(context, await getTree(context, treeId), node);
}

async function nodeOf(context: Context, grown: GrownTree, node: number): Promise<OnNode> {
  if (node >= grown.model.tree.size) throw new InputError('no-such-node', {});
  return { experiment: await getExperiment(context, grown), model: grown.model, node };
}
