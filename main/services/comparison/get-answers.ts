import type { OnCell } from '#main/engine/inspection/cell-rows.ts';
import type { Experiment } from '#main/engine/validation/experiment.ts';
import type { Answers } from '#main/engine/validation/fit-folds.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { MatrixCell } from '#shared/model/rows.ts';
import { InputError } from '#shared/problem.ts';
import type { Context } from '../context.ts';
import { LastKept } from '../last-kept.ts';
import { getExperiment, getTree } from '../trees/get-tree.ts';

const TREES_KEPT = 4;

/** By revision. Folds' answers are not stored, and to find them again is to grow every fold. */
const kept = new LastKept<Promise<Answers>>(TREES_KEPT);

export function getAnswers(
  context: Context,
  { revision, model }: GrownTree,
  experiment: Experiment,
): Promise<Answers> {
  const find = () => context.run('unseenAnswers', { experiment, model });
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
  const experiment = await getExperiment(context, grown);
  const unseen = cell.part === 'unseen' ? await getAnswers(context, grown, experiment) : undefined;
  return { experiment, model: grown.model, unseen, cell };
}
