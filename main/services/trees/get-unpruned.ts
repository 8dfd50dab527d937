import type { Unpruned } from '#main/engine/inspection/unpruned.ts';
import type { Workspace } from '#main/store/workspace.ts';
import { asGreedy } from '#shared/model/learners.ts';
import { choicesOf } from '#shared/model/recipe.ts';
import { growthKey, type TreeSettings } from '#shared/model/settings.ts';
import type { Context } from '../context.ts';
import type { TreeSource } from './get-tree.ts';
import { runOnTable } from './run-on-table.ts';

/** The full trees last grown stay in memory, so that a change of size grows nothing. */
const inHand = new WeakMap<Workspace, { key: string; unpruned: Unpruned }>();

/** A tree at full size, grown greedily with what was chosen for it. */
export function unprunedOf(
  context: Context,
  { datasetId, settings, model }: TreeSource,
): Promise<Unpruned> {
  return getUnpruned(context, datasetId, {
    ...asGreedy(settings),
    ...choicesOf(model.recipe),
  });
}

export async function getUnpruned(
  context: Context,
  datasetId: number,
  settings: TreeSettings,
): Promise<Unpruned> {
  const key = `${datasetId} ${growthKey(settings)}`;
  const held = inHand.get(context.workspace);
  if (held?.key === key) return held.unpruned;
  inHand.delete(context.workspace);
  const unpruned = await runOnTable(context, datasetId, settings, (input) =>
    context.run('growUnpruned', input),
  );
  inHand.set(context.workspace, { key, unpruned });
  return unpruned;
}
