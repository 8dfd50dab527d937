import { headlineScore, isClassification } from '#shared/model/evaluation.ts';
import type { Report, ReportSummary } from '#shared/model/report.ts';
import type { Context, Handler } from '../context.ts';
import { draftReport } from './draft.ts';

type Figures = Omit<ReportSummary, 'id' | 'title' | 'createdAt'>;

export const listReports: Handler<'reports.list'> = (_, { workspace }) =>
  workspace.reports
    .list<Figures>()
    .map(({ id, name, createdAt, summary }) => ({ ...summary, id, title: name, createdAt }));

/** The title is the one part of a report that can be changed, so it is kept beside the snapshot. */
export async function getReport({ workspace, run }: Context, reportId: number): Promise<Report> {
  const { name, snapshot } = workspace.reports.get(reportId);
  return { ...(await run('unpackReport', snapshot)), title: name };
}

export const saveReport: Handler<'reports.save'> = async ({ source, title, notes }, context) => {
  const report = await draftReport(context, source, { title, notes });
  const snapshot = await context.run('packReport', report);
  const entry = { name: title, createdAt: report.createdAt, summary: figuresOf(report), snapshot };
  return { reportId: context.workspace.reports.add(entry) };
};

function figuresOf({ data, evaluation: { on, metrics } }: Report): Figures {
  const task = isClassification(metrics) ? 'classification' : 'regression';
  return { dataName: data.name, task, on, rows: metrics.rows, score: headlineScore(metrics) };
}
