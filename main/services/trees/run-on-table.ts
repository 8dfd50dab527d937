import type { Column } from '#main/engine/data/table.ts';
import type { Input } from '#main/engine/data/training-set.ts';
import type { OnTable } from '#main/jobs/tree-jobs.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { Context } from '../context.ts';
import { loadTable } from '../datasets/load-table.ts';
import { stoppable } from '../search/stopping.ts';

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
