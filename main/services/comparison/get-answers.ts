import type { Basis } from '#main/engine/explore/basis.ts';
import type { OnCell } from '#main/engine/score/cell-rows.ts';
import type { Answers } from '#main/engine/score/unseen-answers.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { MatrixCell } from '#shared/model/rows.ts';
import { InputError } from '#shared/problem.ts';
import type { Context } from '../context.ts';
import { LastKept } from '../last-kept.ts';
import { getBasis, getTree } from '../trees/get-tree.ts';

const TREES_KEPT = 4;

/** By revision. Folds' answers are not stored, and to find them again is to grow every fold. */
const kept = new LastKept<Promise<Answers>>(TREES_KEPT);

export function getAnswers(
  context: Context,
  { revision, model }: GrownTree,
  basis: Basis,
): Promise<Answers> {
  const find = () => context.run('unseenAnswers', { basis, model });
  // Whoever asked first may have cancelled.
  const answers = kept.get(context.workspace, revision)?.catch(find) ?? find();
  return kept.keep(context.workspace, revision, answers);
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
