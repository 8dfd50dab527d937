import type { Scored } from './evaluation.ts';
import type { ReportData } from './report.ts';
import type { Warning } from './warnings.ts';

export const MODEL_EXTENSION = 'json';

export const isModelFile = (name: string): boolean =>
  name.toLowerCase().endsWith(`.${MODEL_EXTENSION}`);

export interface PredictionSummary {
  rows: number;
  /** Those with a level that the tree never saw, in a column that it splits on. */
  unseenRows: number;
  /** How often each class was predicted. Empty for regression. */
  classes: { label: string; rows: number }[];
  warnings: Warning[];
}

export interface ScoredFile extends Scored {
  data: ReportData;
}
