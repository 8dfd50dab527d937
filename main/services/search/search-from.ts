import type { BetterTree } from '#main/engine/editing/find-better.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { Context } from '../context.ts';
import { judge, regrowthOf } from '../edits/editable.ts';
import { getExperiment } from '../trees/get-tree.ts';
import { runOnTable } from '../trees/run-on-table.ts';

/** A searched tree keeps the old one's validation rows, and its edits only as far as they are locked. */
export async function searchFrom(
  context: Context,
  grown: GrownTree,
  settings: TreeSettings,
): Promise<BetterTree> {
  const { datasetId, model, editing } = grown;
  const old = { model, locked: editing?.locked ?? [] };
  const result = await runOnTable(context, datasetId, settings, (input) =>
    context.run('findBetter', { ...input, old }),
  );
  const { locked, on, searched } = result;
  if (locked.length === 0 && on.kind !== 'validation') return result;
  const found = searched.model;
  const history =
    locked.length === 0
      ? { edits: [], automatic: found, before: null }
      : {
          edits: [...(editing?.edits ?? []), regrowthOf(found)],
          // A search without the locks would take as long again.
          automatic: null,
          before: { experiment: await getExperiment(context, grown), model },
        };
  const outcome = { model: found, locked, ...history };
  return { ...result, searched: await judge(context, { ...searched, datasetId }, outcome) };
}
