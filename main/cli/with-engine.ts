import { availableParallelism } from 'node:os';
import type { EngineContext } from '#main/engine/context.ts';
import { ThreadCrew } from '#main/jobs/thread-crew.ts';
import { Interruption } from './interruption.ts';
import { withProgress } from './progress-bar.ts';

/** Lends threads and a progress bar, and takes them back however the work ends. */
export async function withEngine<Result>(
  { threads = availableParallelism() }: { threads?: number },
  work: (context: EngineContext) => Promise<Result>,
): Promise<Result> {
  const crew = new ThreadCrew(threads);
  const interruption = new Interruption();
  try {
    return await withProgress((show) =>
      work({
        crew,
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
    await crew.close();
  }
}
