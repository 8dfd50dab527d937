import type { OnTable } from '#main/core/tree-jobs.ts';
import type { Column } from '#main/engine/data/table.ts';
import type { Input } from '#main/engine/data/training-set.ts';
import { newStopSignal, raise, type StopSignal } from '#main/jobs/job.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { Context } from '../context.ts';
import { loadTable } from '../datasets/dataset.ts';

/** Those under way, each with the id of its call. */
const running = new Map<StopSignal, string>();

/** Runs work that `stopSearches` can end early. */
export async function stoppable<Result>(
  callId: string,
  work: (stop: StopSignal) => Promise<Result>,
): Promise<Result> {
  const stop = newStopSignal();
  running.set(stop, callId);
  try {
    return await work(stop);
  } finally {
    running.delete(stop);
  }
}

export function stopSearches({ callId }: { callId?: string }): void {
  for (const [stop, id] of running) if (callId === undefined || id === callId) raise(stop);
}

/** A column is sorted once, and its order is kept for as long as the column stays in memory. */
const inputs = new WeakMap<Column, Input>();

export function runOnTable<Result>(
  context: Context,
  datasetId: number,
  settings: TreeSettings,
  job: (input: OnTable) => Promise<{ result: Result } & Pick<OnTable, 'prepared'>>,
): Promise<Result> {
  return stoppable(context.callId, async (stop) => {
    const { target, features, ignore = [], where = [], orders = [], weight = target } = settings;
    const { group = target, time = target } = settings;
    const others = [
      target,
      weight,
      group,
      time,
      ...ignore,
      ...[...where, ...orders].map(({ column }) => column),
    ];
    const table = await loadTable(
      context,
      datasetId,
      features && [...features, ...others],
      settings.retyped ?? [],
    );
    const known = new Map<string, Input>();
    for (const column of table.columns) {
      const input = inputs.get(column);
      if (input) known.set(column.name, input);
    }
    const { result, prepared } = await job({ table, settings, prepared: known, stop });
    for (const column of table.columns) {
      const input = prepared.get(column.name);
      if (input) inputs.set(column, input);
    }
    return result;
  });
}
