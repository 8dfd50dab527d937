import { availableParallelism } from 'node:os';
import type { EngineContext } from '#main/engine/data/context.ts';
import { ThreadExecutor } from '#main/jobs/thread-executor.ts';
import { Interruption } from './interruption.ts';
import { withProgress } from './progress-bar.ts';

/** Lends threads and a progress bar, and takes them back however the work ends. */
export async function withEngine<Result>(
  { threads = availableParallelism() }: { threads?: number },
  work: (context: EngineContext) => Promise<Result>,
): Promise<Result> {
  const executor = new ThreadExecutor(threads);
  const interruption = new Interruption();
  try {
    return await withProgress((show) =>
      work({
        executor,
        onProgress: (progress) => {
          interruption.follow(progress);
          show(progress);
        },
        prepared: new Map(),
        // A budget counts from the start of the process.
        startedAt: 0,
        shouldStop: () => interruption.isWanted,
      }),
    );
  } finally {
    interruption.release();
    await executor.close();
  }
}
