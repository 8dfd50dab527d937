import { basename } from 'node:path';
import { scoreFile } from '#main/core/evaluate.ts';
import type { EngineContext } from '#main/engine/data/context.ts';
import type { Table } from '#main/engine/data/table.ts';
import { gapWarnings } from '#main/engine/metrics/warnings.ts';
import { prepareExperiment } from '#main/engine/validation/experiment.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import type { WarningCode } from '#shared/model/warnings.ts';
import { InputError, toProblem, fromProblem } from '#shared/problem.ts';
import { readingOf, type ReadingFlags } from './reading-options.ts';

const OF_SCORES = new Set<WarningCode>(['imbalance', 'no-better', 'few-to-score', 'wide-gap']);

/** With `--test`, the file's scores become the tree's scores on unseen rows. */
export async function scoredOnTest(
  flags: ReadingFlags & { test?: string },
  table: Table,
  trained: Trained,
  context: EngineContext,
): Promise<Trained> {
  const { test: path } = flags;
  if (path === undefined) return trained;
  const { model, settings } = trained;
  const { grown } = (await prepareExperiment(table, settings, context)).scheme;
  // The tree carries the types that matter, and the test file need not have the other columns.
  const reading = { ...readingOf(flags), types: undefined };
  const order = { model, path, reading, origin: { table, settings, grown } };
  const { evaluation, warnings } = await scoreFile(order, context).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    const { message: reason } = fromProblem(toProblem(error));
    throw new InputError('test-file-refused', { fileName: basename(path), reason });
  });
  // What is said of the scores must be of those on show.
  const ofGrowth = trained.warnings.filter(({ code }) => !OF_SCORES.has(code));
  const gap = gapWarnings(trained.training.metrics, evaluation.metrics);
  return { ...trained, validation: evaluation, warnings: [...ofGrowth, ...gap, ...warnings] };
}
