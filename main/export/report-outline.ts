import type { Messages } from '#shared/i18n/en/index.ts';
import { wordStoredWarning } from '#shared/i18n/stored-warning.ts';
import { isClassification } from '#shared/model/evaluation.ts';
import type { Report } from '#shared/model/report.ts';
import { reproductionOf } from '#shared/report/command.ts';
import { editFindings, editsMade, editsTitle } from '#shared/report/edit-findings.ts';
import { methodEntries } from '#shared/report/method-entries.ts';
import { predictionBands } from '#shared/report/predictions.ts';
import {
  areaRows,
  classesSheet,
  foldsSheet,
  matrixSheet,
  rowsScored,
  scoresSheet,
} from '#shared/report/score-sheets.ts';
import type { Sheet } from '#shared/report/sheet.ts';
import { importanceSheet, MOST_LISTED, rulesSheet, treeSize } from '#shared/report/tree-sheets.ts';
import { verdictOf } from '#shared/report/verdict.ts';

export interface Passage {
  title: string;
  paragraphs: string[];
  list?: string[];
  command?: string;
}

/** The page without its drawings, in the same order. Unless `isWhole`, long tables are summed up. */
export function outlineOf(text: Messages, report: Report, isWhole: boolean): (Passage | Sheet)[] {
  const words = text.reports;
  const { model, notes } = report;
  const most = isWhole ? Infinity : MOST_LISTED;
  const { headline, details } = verdictOf(text, report);
  const warnings = report.warnings.map((warning) => wordStoredWarning(text, warning));
  const { note, command } = reproductionOf(report);
  const edits = editFindings(text, report);
  const parts: (Passage | Sheet | null)[] = [
    { title: words.verdict.title, paragraphs: [headline, details.join(' ')] },
    ...evaluationSheets(text, report, isWhole),
    model && { title: words.tree.title, paragraphs: [treeSize(text, model)] },
    model && rulesSheet(text, model, report.evaluation, most),
    model && importanceSheet(text, model, report.importance, most),
    warnings.length > 0
      ? { title: text.evaluation.warnings, paragraphs: [], list: warnings }
      : null,
    notes ? { title: words.notes, paragraphs: [notes] } : null,
    {
      title: words.method.title,
      headings: [words.sheets.setting, words.sheets.value],
      rows: methodEntries(text, report),
      wordColumns: 2,
    },
    edits.length > 0
      ? { title: editsTitle(text, report), paragraphs: edits, list: editsMade(text, report) }
      : null,
    { title: words.reproduce.title, paragraphs: [words.reproduce[note]], command },
  ];
  return parts.filter((part) => part !== null);
}

function evaluationSheets(text: Messages, report: Report, isWhole: boolean): (Sheet | null)[] {
  const { evaluation } = report;
  const { metrics } = evaluation;
  const { sheets, curves } = text.reports;
  const { title, bands } = text.evaluation.predictions;
  const aside = rowsScored(text, evaluation);
  const details: Sheet[] = isClassification(metrics)
    ? [matrixSheet(text, metrics, isWhole), classesSheet(text, metrics)]
    : [
        {
          title,
          headings: [...bands],
          rows: predictionBands(evaluation.points),
          note: sheets.sampled(evaluation.points.length, metrics.rows),
        },
      ];
  const areas = areaRows(text, evaluation);
  if (areas.length > 0) {
    details.push({ title: curves.title, headings: [sheets.figure, sheets.value], rows: areas });
  }
  return [
    scoresSheet(text, report),
    foldsSheet(text, evaluation),
    ...details.map((sheet) => ({ ...sheet, aside })),
  ];
}
