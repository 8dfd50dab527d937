import type { OnProgress } from '#shared/model/progress.ts';
import type { Executor } from './executor.ts';
import type { Input } from './training-set.ts';

export interface EngineContext {
  executor: Executor;
  onProgress: OnProgress;
  /** One table's sorted columns by name. The engine adds to it; keep it to skip the sort next time. */
  prepared: Map<string, Input>;
  /** Whether progress should carry sketches of the tree. */
  wantsSketches?: boolean;
  /** When a search's budget began, by `performance.now()`. Unset: when training does. */
  startedAt?: number;
  /** Once this is true, a search ends with the best that it has. */
  shouldStop?: () => boolean;
}

export type Workers = Pick<EngineContext, 'executor' | 'onProgress'>;
