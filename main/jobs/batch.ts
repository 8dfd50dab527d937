import type { Task } from '#main/engine/data/executor.ts';
import type { Problem } from '#shared/i18n/notices.ts';

export interface Batch<Shared = unknown, Item = unknown> {
  task: string;
  shared: Shared;
  items: readonly Item[];
  /** How many items have been taken, counted in shared memory. */
  taken: Int32Array;
}

export type BatchReply<Result = unknown> = { index: number; result: Result } | { problem: Problem };

export async function workThrough<Shared, Item, Result>(
  task: Task<Shared, Item, Result>,
  { shared, items, taken }: Batch<Shared, Item>,
  record: (index: number, result: Result) => void,
): Promise<void> {
  const take = (): number => Atomics.add(taken, 0, 1);
  let work;
  for (let index = take(); index < items.length; index = take()) {
    // Only a thread that holds an item may read the shared arrays: later they are being changed.
    work ??= task.start(shared);
    record(index, await work(items[index]));
  }
}
