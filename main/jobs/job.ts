import type { Executor } from '#main/engine/data/executor.ts';
import type { Problem } from '#shared/i18n/notices.ts';
import type { OnProgress, Progress } from '#shared/model/progress.ts';

/** A job is `(input, context) => result`. It never touches SQLite, so it can be killed at any time. */
export interface JobContext {
  executor: Executor;
  onProgress: OnProgress;
}

export type JobReply<Result = unknown> =
  { progress: Progress } | { result: Result } | { problem: Problem };
