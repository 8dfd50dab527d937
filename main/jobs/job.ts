import { constants, getPriority, setPriority } from 'node:os';
import type { Executor } from '#main/engine/data/executor.ts';
import { sharedArray } from '#main/engine/data/rows.ts';
import type { Problem } from '#shared/model/problems.ts';
import type { OnProgress, Progress } from '#shared/model/progress.ts';

/** A job is `(input, context) => result`. It never touches SQLite, so it can be killed at any time. */
export interface JobContext {
  executor: Executor;
  onProgress: OnProgress;
}

export type JobReply<Result = unknown> =
  { progress: Progress } | { result: Result } | { problem: Problem };

/** Unlike an abort, which kills a job, this asks it to finish early. Any thread can read it. */
export type StopSignal = Int32Array;

export const newStopSignal = (): StopSignal => sharedArray(Int32Array, 1);
export const raise = (signal: StopSignal): void => void Atomics.store(signal, 0, 1);
export const isRaised = (signal: StopSignal): boolean => Atomics.load(signal, 0) === 1;

/** Lets the window go first when every core is busy. Only Linux sets this for one thread alone. */
export function giveWayToWindow(): void {
  if (process.platform !== 'linux') return;
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

/** The build puts each worker's entry beside the code that starts it. */
export function workerFile(name: 'job-worker' | 'executor-worker'): URL {
  return new URL(`${name}.js`, import.meta.url);
}
