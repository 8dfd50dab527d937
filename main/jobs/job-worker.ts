import { availableParallelism } from 'node:os';
import { parentPort } from 'node:worker_threads';
import type { OnProgress, Progress } from '#shared/model/progress.ts';
import { toProblem } from '#shared/problem.ts';
import { giveWayToWindow } from './give-way.ts';
import type { JobInput, JobName } from './job-list.ts';
import type { JobReply } from './job.ts';
import { ThreadExecutor } from './thread-executor.ts';

// Loading the jobs is work too.
giveWayToWindow();
const { jobs } = await import('./job-list.ts');

const SMALLEST_STEP = 0.01;
const executor = new ThreadExecutor(availableParallelism());
const reply = (message: JobReply): void => parentPort?.postMessage(message);

function progressReporter(): OnProgress {
  let last: Progress | undefined;
  return (progress) => {
    const isNear =
      progress.phase === last?.phase && progress.fraction < last.fraction + SMALLEST_STEP;
    if (isNear && !progress.sketch && !progress.search) return;
    last = progress;
    reply({ progress });
  };
}

async function run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<void> {
  try {
    reply({ result: await jobs[name](input, { executor, onProgress: progressReporter() }) });
  } catch (error) {
    reply({ problem: toProblem(error) });
  }
}

parentPort?.on('message', ({ name, input }: { name: JobName; input: JobInput<JobName> }) => {
  void run(name, input);
});
