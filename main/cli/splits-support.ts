import { availableParallelism } from 'node:os';
import { readingOf, type ReadingFlags } from '#main/core/options/reading.ts';
import type { EngineContext } from '#main/engine/data/context.ts';
import { readTable } from '#main/ingest/read-table.ts';
import { ThreadExecutor } from '#main/jobs/thread-executor.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { type OutputFlags, present } from './output.ts';
import { withProgress } from './progress.ts';

export function withEngine<Result>(
  { threads = availableParallelism() }: { threads?: number },
  work: (context: EngineContext) => Promise<Result>,
): Promise<Result> {
  const executor = new ThreadExecutor(threads);
  return withProgress((onProgress) => work({ executor, onProgress, prepared: new Map() })).finally(
    () => executor.close(),
  );
}

export const readInput = (file: string, flags: ReadingFlags, onProgress: OnProgress) =>
  readTable(file, readingOf(flags), onProgress);

export function printResult(
  flags: OutputFlags,
  json: object,
  warnings: Warning[],
  text: () => string,
): void {
  void present(flags, { json: () => json, warnings, files: [] }, text);
}
