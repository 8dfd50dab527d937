import type { Language } from '#shared/i18n/languages.ts';
import type { Report, TextFormat } from '#shared/model/report.ts';

// Loaded on demand, so that workers which only grow trees never load React.
const reportFile = () => import('#main/export/report-file.ts');
const reportJson = () => import('#main/export/report-json.ts');

export const reportJobs = {
  packReport: async (report: Report) => (await reportJson()).packReport(report),
  unpackReport: async (snapshot: Uint8Array) => (await reportJson()).unpackReport(snapshot),
  renderReport: async ({
    report,
    format,
    language,
  }: {
    report: Report;
    format: TextFormat;
    language: Language;
  }) => (await reportFile()).renderReport(report, format, language),
};
