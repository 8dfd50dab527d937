import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Messages } from '#shared/i18n/en/index.ts';
import { catalogues } from '#shared/i18n/languages.ts';
import type { Report, TextFormat } from '#shared/model/report.ts';
import type { Language } from '#shared/model/window.ts';
import matrixStyles from '#shared/report/matrix.css?raw';
import { ReportPage } from '#shared/report/report-page.tsx';
import reportStyles from '#shared/report/report.css?raw';
import scoringStyles from '#shared/report/scoring.css?raw';
import pageStyles from './report-html.css?raw';
import { reportToJson } from './report-json.ts';
import { reportToCsv, reportToMarkdown } from './report-text.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

// The tree's labels were fitted to this font.
const FONT = `@font-face { font-family: 'Inter Variable'; font-weight: 100 900; src: url(${font}); }`;

export function reportToHtml(report: Report, text: Messages): string {
  const page = renderToStaticMarkup(
    <html lang={text.reports.language}>
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{report.title}</title>
        <style>{[pageStyles, scoringStyles, matrixStyles, reportStyles, FONT].join('\n')}</style>
      </head>
      <body>
        <ReportPage text={text} report={report} />
      </body>
    </html>,
  );
  return `<!doctype html>\n${page}\n`;
}

const WRITERS: Record<TextFormat, (report: Report, text: Messages) => string> = {
  html: reportToHtml,
  md: reportToMarkdown,
  json: (report) => `${reportToJson(report)}\n`,
  csv: reportToCsv,
};

export function renderReport(
  report: Report,
  format: TextFormat,
  language: Language = 'en',
): string {
  return WRITERS[format](report, catalogues[language]);
}
