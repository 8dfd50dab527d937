import { z } from 'zod';
import type { Editing, TestShare } from './edits.ts';
import type { StoredWarning } from '../i18n/stored-warning.ts';
import type { Evaluation, ScoredRows } from './evaluation.ts';
import type { Task, TreeSettings } from './settings.ts';
import type { Model } from './tree.ts';

export const REPORT_VERSION = 1;
export const REPORT_FORMATS = ['html', 'json'] as const;
export const MOST_NOTE_CHARACTERS = 20_000;

export type ReportFormat = (typeof REPORT_FORMATS)[number];

export const reportDataSchema = z.object({
  name: z.string(),
  fileName: z.string(),
  sha256: z.string(),
  rows: z.int().nonnegative(),
});

export type ReportData = z.infer<typeof reportDataSchema>;

/** A snapshot. It refers to nothing in the workspace, so no later edit or deletion can change it. */
export interface Report {
  title: string;
  notes: string;
  /** In ISO form. */
  createdAt: string;
  data: ReportData;
  settings: TreeSettings | null;
  /** Null where two columns were scored with no tree. */
  model: Model | null;
  /** The headline: on unseen rows wherever there are any. */
  evaluation: Evaluation;
  /** Null where it is unknown, or is itself the headline. */
  training: Evaluation | null;
  /** Only of a tree that was shaped by hand. */
  editing?: Editing;
  test?: TestShare;
  warnings: StoredWarning[];
}

/** The column whose values are predicted. */
export function targetOf({ model, evaluation }: Pick<Report, 'model' | 'evaluation'>): string {
  if (model) return model.target.name;
  return evaluation.on.kind === 'columns' ? evaluation.on.actual : '';
}

/** What the list of saved reports shows without opening them. */
export interface ReportSummary {
  id: number;
  title: string;
  createdAt: string;
  dataName: string;
  task: Task;
  on: ScoredRows;
  rows: number;
  /** Macro F1 or R². */
  score: number | null;
}
