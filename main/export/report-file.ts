import { extname } from 'node:path';
import { en, type Messages } from '#shared/i18n/en/index.ts';
import { catalogues, type Language } from '#shared/i18n/languages.ts';
import { storeWarning } from '#shared/i18n/stored-warning.ts';
import type { Scored } from '#shared/model/evaluation.ts';
import type { GrownTree, Trained } from '#shared/model/grown-tree.ts';
import {
  REPORT_FORMATS,
  targetOf,
  type Report,
  type ReportData,
  type ReportFormat,
} from '#shared/model/report.ts';
import type { Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { reportToHtml } from './report-html.tsx';
import { reportToJson } from './report-json.ts';

/** A tree just grown, two columns scored, or a saved model scored on a file. */
export type Findings = (Trained & Partial<Pick<GrownTree, 'test'>>) | (Scored & { model?: Model });

export function buildReport(
  { name, fileName, sha256, rows }: ReportData,
  findings: Findings,
  { title, notes = '', text = en }: { title?: string; notes?: string; text?: Messages } = {},
): Report {
  const figures = figuresOf(findings);
  return {
    title: title ?? text.reports.defaultTitle(targetOf(figures), name),
    notes,
    createdAt: new Date().toISOString(),
    data: { name, fileName, sha256, rows },
    ...figures,
    warnings: findings.warnings.map(storeWarning),
  };
}

export function renderReport(
  report: Report,
  format: ReportFormat,
  language: Language = 'en',
): string {
  return format === 'html'
    ? reportToHtml(report, catalogues[language])
    : `${reportToJson(report)}\n`;
}

export function reportFormatOf(path: string): ReportFormat {
  const format = REPORT_FORMATS.find((each) => extname(path).toLowerCase() === `.${each}`);
  if (format) return format;
  throw new InputError('report-format', {
    path,
    extensions: REPORT_FORMATS.map((each) => `.${each}`),
  });
}

function figuresOf(
  findings: Findings,
): Pick<Report, 'settings' | 'model' | 'evaluation' | 'training' | 'editing' | 'test'> {
  if ('evaluation' in findings) {
    const { model = null, evaluation } = findings;
    return { settings: null, model, evaluation, training: null };
  }
  const { settings, model, training, validation, editing, test } = findings;
  return {
    settings,
    model,
    evaluation: validation ?? training,
    training: validation && training,
    ...(editing && { editing }),
    ...(test && { test }),
  };
}
