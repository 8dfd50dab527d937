import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { SearchResult } from '#shared/model/search.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { Context } from '../context.ts';
import { judge, regrowthOf } from '../edits/editable.ts';
import { runOnTable } from '../trees/run-on-table.ts';

/** A searched tree that keeps locks, or stands on validation rows, is one more edit of the old. */
export async function searchFrom(
  context: Context,
  { datasetId, model, editing }: GrownTree,
  settings: TreeSettings,
): Promise<SearchResult> {
  const old = { model, locked: editing?.locked ?? [] };
  const { locked, ...result } = await runOnTable(context, datasetId, settings, (input) =>
    context.run('findBetter', { ...input, old }),
  );
  if (locked.length === 0 && result.on.kind !== 'validation') return result;
  const found = result.searched.model;
  const edits = [...(editing?.edits ?? []), regrowthOf(found)];
  const outcome = { model: found, locked, edits, automatic: found, before: null };
  return { ...result, searched: await judge(context, { ...result.searched, datasetId }, outcome) };
}
