import { isShufflingAffordable } from '#main/engine/inspection/importance.ts';
import { buildReport } from '#main/export/report-file.ts';
import type { ReportSource } from '#shared/contract/reports.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { scoredPairSchema, type Report } from '#shared/model/report.ts';
import { spokenText } from '../app/language.ts';
import type { Context } from '../context.ts';
import { getDataset } from '../datasets/get-dataset.ts';
import { draftFileReport } from '../predictions/draft-file-report.ts';
import { getExperiment, getTree, portableModel } from '../trees/get-tree.ts';
import { scoreColumns } from '../trees/score-columns.ts';

export async function draftReport(
  context: Context,
  source: ReportSource,
  wording?: Pick<Report, 'title' | 'notes'>,
): Promise<Report> {
  if ('predictor' in source) return draftFileReport(context, source, wording);
  if ('confusion' in source) {
    const text = spokenText();
    const scored = await context.run('scoreMatrix', source);
    const name = text.curves.typed.source;
    const data = { name, fileName: '', sha256: '', rows: scored.evaluation.metrics.rows };
    return buildReport(data, scored, { title: name, ...wording, text });
  }
  const findings =
    'treeId' in source
      ? { ...(await treeFindings(context, source.treeId)), rows: source.rows }
      : {
          ...(await scoreColumns(source, context)),
          datasetId: source.datasetId,
          pair: scoredPairSchema.parse(source),
        };
  const retyped = 'settings' in findings ? (findings.settings.retyped ?? []) : undefined;
  const dataset = getDataset(context, findings.datasetId, retyped);
  // How the file was read bears on the figures as much as how the tree was grown.
  const warnings = [...findings.warnings, ...dataset.warnings];
  return buildReport(dataset, { ...findings, warnings }, { ...wording, text: spokenText() });
}

async function treeFindings(
  context: Context,
  treeId: number,
): Promise<GrownTree & Pick<Report, 'importance'>> {
  const stored = await getTree(context, treeId);
  const grown = { ...stored, model: await portableModel(context, stored) };
  if (!isShufflingAffordable(grown)) return grown;
  const experiment = await getExperiment(context, grown);
  return {
    ...grown,
    importance: await context.run('measureImportance', { experiment, model: grown.model }),
  };
}
