import type { Basis } from '#main/engine/explore/basis.ts';
import type { OnCell } from '#main/engine/score/cell-rows.ts';
import type { Answers } from '#main/engine/score/unseen-answers.ts';
import type { Workspace } from '#main/store/workspace.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { MatrixCell } from '#shared/model/rows.ts';
import { InputError } from '#shared/problem.ts';
import type { Context } from '../context.ts';
import { getBasis, getTree } from '../trees/get-tree.ts';

const TREES_KEPT = 4;

/** By revision. Folds' answers are not stored, and to find them again is to grow every fold. */
const kept = new WeakMap<Workspace, Map<string, Promise<Answers>>>();

export function getAnswers(
  context: Context,
  { revision, model }: GrownTree,
  basis: Basis,
): Promise<Answers> {
  const held = kept.get(context.workspace) ?? new Map<string, Promise<Answers>>();
  kept.set(context.workspace, held);
  const find = () => context.run('unseenAnswers', { basis, model });
  // Whoever asked first may have cancelled.
  const answers = held.get(revision)?.catch(find) ?? find();
  held.set(revision, answers);
  for (const old of [...held.keys()].slice(0, -TREES_KEPT)) held.delete(old);
  return answers;
}

export async function getCell(
  context: Context,
  cell: MatrixCell,
  datasetId?: number,
): Promise<OnCell> {
  const grown = await getTree(context, cell.treeId);
  if (grown.revision !== cell.revision || (datasetId ?? grown.datasetId) !== grown.datasetId)
    throw new InputError('tree-changed', {});
  const basis = await getBasis(context, grown);
  const unseen = cell.part === 'unseen' ? await getAnswers(context, grown, basis) : undefined;
  return { basis, model: grown.model, unseen, cell };
}
