import { buildReport } from '#main/export/report-file.ts';
import type { FileUse } from '#shared/contract/predictions.ts';
import { isEdited } from '#shared/model/grown-tree.ts';
import type { Report } from '#shared/model/report.ts';
import { InputError } from '#shared/problem.ts';
import { spokenText } from '../app/language.ts';
import type { Context } from '../context.ts';
import { getTree, portableModel } from '../trees/get-tree.ts';
import { getModel } from './get-model.ts';
import { scoreFile } from './score-file.ts';

/** `sha256` is of the file whose scores the user saw. */
export async function draftFileReport(
  context: Context,
  { sha256, ...use }: FileUse & { sha256: string },
  wording?: Pick<Report, 'title' | 'notes'>,
): Promise<Report> {
  const { data, ...scored } = await scoreFile(use, context);
  if (data.sha256 !== sha256) throw new InputError('file-changed', {});
  const tree = 'treeId' in use.predictor ? await getTree(context, use.predictor.treeId) : null;
  const model = await (tree ? portableModel(context, tree) : getModel(context, use.predictor));
  const editing = tree && isEdited(tree) ? tree.editing : undefined;
  return buildReport(data, { ...scored, model, editing }, { ...wording, text: spokenText() });
}
