import type { ReadResult } from '#main/ingest/read-table.ts';
import type { Scored } from '#shared/model/evaluation.ts';
import { scoredPairSchema } from '#shared/model/report.ts';
import type { Model } from '#shared/model/tree.ts';
import { positiveText } from './curves-text.ts';
import { evaluationText } from './evaluation-text.ts';
import { printResult, wroteText, type OutputFlags } from './output.ts';
import type { ReadingFlags } from './reading-options.ts';
import { writeReport, type ReportFlags } from './report-option.ts';

export type ScoringFlags = ReadingFlags & ReportFlags & OutputFlags;

export async function presentScores(
  flags: ScoringFlags,
  file: string,
  read: ReadResult,
  scored: Scored & { model?: Model; positive?: string },
): Promise<void> {
  const warnings = [...read.warnings, ...scored.warnings];
  const pair = scoredPairSchema.safeParse(flags).data;
  await writeReport(flags, file, read, { ...scored, pair, warnings });
  const { evaluation, positive } = scored;
  printResult(flags, { ...evaluation.metrics, positive, curves: evaluation.curves }, warnings, () =>
    [
      evaluationText(evaluation),
      ...positiveText(evaluation, positive),
      ...wroteText(flags.report),
    ].join('\n\n'),
  );
}
