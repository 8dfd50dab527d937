import type { OnProgress } from '#shared/model/progress.ts';
import type { Crew } from './parallel/crew.ts';
import type { Input } from './prepare/training-set.ts';

export interface EngineContext {
  crew: Crew;
  onProgress: OnProgress;
  /** One table's sorted columns by name. The engine adds to it; keep it to skip the sort next time. */
  prepared: Map<string, Input>;
}
