import type { reportChannels } from '#shared/contract/reports.ts';
import type { Handlers } from '../context.ts';
import { exportReport } from './export-report.ts';
import { rerunReport } from './rerun-report.ts';
import { getReport, listReports, saveReport } from './saved-reports.ts';

export const reportHandlers: Handlers<keyof typeof reportChannels> = {
  'reports.list': listReports,
  'reports.get': ({ reportId }, context) => getReport(context, reportId),
  'reports.save': saveReport,
  'reports.rename': ({ reportId, name }, { workspace }) => workspace.reports.rename(reportId, name),
  'reports.delete': ({ reportId }, { workspace }) =>
    workspace.trash.put({ kind: 'report', id: reportId }),
  'reports.rerun': rerunReport,
  'reports.export': exportReport,
};
