import type { OnNode } from '#main/jobs/tree-jobs.ts';
import { InputError } from '#shared/problem.ts';
import type { Context, Handler } from '../context.ts';
import { getBasis, getTree } from './get-tree.ts';

export const rankRivals: Handler<'splits.rivals'> = async ({ treeId, node, bestOnly }, context) =>
  context.run('rankSplits', { ...(await findNode(context, treeId, node)), bestOnly });

export const traceCurve: Handler<'splits.curve'> = async ({ treeId, node, column }, context) =>
  context.run('columnCurve', { ...(await findNode(context, treeId, node)), column });

export async function findNode(context: Context, treeId: number, node: number): Promise<OnNode> {
  const grown = await getTree(context, treeId);
  if (node >= grown.model.tree.size) throw new InputError('no-such-node', {});
  return { basis: await getBasis(context, grown), model: grown.model, node };
}
