import type { OnProgress } from '#shared/model/progress.ts';
import type { Crew } from './parallel/crew.ts';
import type { Input } from './prepare/training-set.ts';

export interface EngineContext {
  crew: Crew;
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
