import type { Workspace } from '#main/store/workspace.ts';
import type { Context } from './context.ts';

/** Holds the last few values that were kept for each workspace, and lets them go with it. */
export class WorkspaceCache<Value> {
  readonly #most: number;
  /** Oldest first. */
  readonly #values = new WeakMap<Workspace, Map<string, Value>>();

  constructor(most: number) {
    this.#most = most;
  }

  get(workspace: Workspace, key: string): Value | undefined {
    return this.#values.get(workspace)?.get(key);
  }

  /** Keeping a value again makes it the latest. */
  keep(workspace: Workspace, key: string, value: Value): Value {
    const others = [...(this.#values.get(workspace) ?? [])].filter(([other]) => other !== key);
    const latest: [string, Value][] = [...others, [key, value]];
    this.#values.set(workspace, new Map(latest.slice(-this.#most)));
    return value;
  }

  /** Makes room before it makes a value, since one can be as large as its table. */
  async obtain(workspace: Workspace, key: string, make: () => Promise<Value>): Promise<Value> {
    const values = this.#values.get(workspace);
    if (values?.size === this.#most && !values.has(key)) values.delete([...values.keys()][0]);
    return this.keep(workspace, key, values?.get(key) ?? (await make()));
  }
}

/** Lets calls share work that is under way. The call that began it may since have been cancelled. */
export async function shared<Value>(
  cache: WorkspaceCache<Promise<Value>>,
  { workspace, signal }: Pick<Context, 'workspace' | 'signal'>,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  signal.throwIfAborted();
  return cache.keep(workspace, key, cache.get(workspace, key)?.catch(make) ?? make());
}
