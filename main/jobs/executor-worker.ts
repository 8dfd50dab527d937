import { parentPort } from 'node:worker_threads';
import { toProblem } from '#shared/problem.ts';
import { findTask } from './tasks.ts';
import { workThrough, type Batch, type BatchReply } from './thread-executor.ts';

const reply = (message: BatchReply): void => parentPort?.postMessage(message);

parentPort?.on('message', (batch: Batch) => {
  workThrough(findTask(batch.task), batch, (index, result) => reply({ index, result })).catch(
    (error: unknown) => reply({ problem: toProblem(error) }),
  );
});
