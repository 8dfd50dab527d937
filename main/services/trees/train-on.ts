import type { Trained } from '#shared/model/grown-tree.ts';
import { growthKey, type TreeSettings } from '#shared/model/settings.ts';
import type { Context } from '../context.ts';
import { getUnpruned } from './get-unpruned.ts';
import { runOnTable } from './run-on-table.ts';

export function trainOn(
  context: Context,
  datasetId: number,
  settings: TreeSettings,
): Promise<Trained> {
  return runOnTable(context, datasetId, settings, (input) => context.run('train', input));
}

/** Where only the alpha or a fixed threshold changes, the full trees are cut back and kept for the next change. */
export async function retrain(
  context: Context,
  datasetId: number,
  before: TreeSettings,
  settings: TreeSettings,
): Promise<Trained> {
  const { prune, threshold } = settings;
  const isChosenAnew = threshold !== undefined && !('share' in threshold);
  if (typeof prune !== 'number' || isChosenAnew || growthKey(settings) !== growthKey(before)) {
    return trainOn(context, datasetId, settings);
  }
  const unpruned = await getUnpruned(context, datasetId, settings);
  return context.run('cutBack', [unpruned, { ...settings, prune }]);
}
