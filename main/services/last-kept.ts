import type { Workspace } from '#main/store/workspace.ts';

/** Holds the last few values that were kept for each workspace, and lets them go with it. */
export class LastKept<Value> {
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
}
