/** Work that any thread can do. `start` runs once per thread, to set up its scratch space. */
export interface Task<Shared, Item, Result> {
  name: string;
  start(shared: Shared): Work<Item, Result>;
}

// Taken from a method, whose parameter is bivariant, so that tasks of all kinds fit in one list.
type Work<Item, Result> = { work(item: Item): Result | Promise<Result> }['work'];

/** The threads at the engine's disposal. Each takes its items in ascending order. */
export interface Executor {
  readonly size: number;
  map<Shared, Item, Result>(
    task: Task<Shared, Item, Result>,
    shared: Shared,
    items: readonly Item[],
    onShareDone?: (fraction: number) => void,
  ): Promise<Result[]>;
}

export const serialExecutor: Executor = {
  size: 1,
  async map(task, shared, items, onShareDone) {
    const work = task.start(shared);
    const results = [];
    for (const item of items) {
      results.push(await work(item));
      onShareDone?.(results.length / items.length);
    }
    return results;
  },
};

const CELLS_WORTH_SHARING = 100_000;

/** Small work is done before another thread could be told of it. */
export function executorFor(executor: Executor, cells: number): Executor {
  return cells < CELLS_WORTH_SHARING ? serialExecutor : executor;
}

export type OnShareDone = (fraction: number) => void;

export type AnyTask = Task<unknown, unknown, unknown>;
