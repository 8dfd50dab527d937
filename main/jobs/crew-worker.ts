import { parentPort } from 'node:worker_threads';
import { findTask } from '#main/engine/parallel/tasks.ts';
import { toProblem } from '#shared/problem.ts';
import { workThrough, type Batch, type BatchReply } from './batch.ts';

const reply = (message: BatchReply): void => parentPort?.postMessage(message);

parentPort?.on('message', (batch: Batch) => {
  workThrough(findTask(batch.task), batch, (index, result) => reply({ index, result })).catch(
    (error: unknown) => reply({ problem: toProblem(error) }),
  );
});
