import type { View } from '#shared/model/window.ts';
import { call } from './ipc.ts';
import { navigate } from './navigation.ts';

// A list that cannot be read counts as empty here: the sidebar reads it too, and words the failure.

/** Goes to a dataset with its newest tree selected. */
export async function openDataset(datasetId: number, view: View): Promise<void> {
  const treeId = newest(await call('trees.list', { datasetId }).catch(() => []));
  if (treeId === null) navigate.toDataset(datasetId, view);
  else navigate.toTree(datasetId, treeId, view);
}

/** Goes to the newest dataset, or to the welcome page if there is none. */
export async function openLatestDataset(): Promise<void> {
  const datasetId = newest(await call('datasets.list', {}).catch(() => []));
  if (datasetId === null) navigate.toDataset(null);
  else await openDataset(datasetId, 'data');
}

function newest(items: readonly { id: number }[]): number | null {
  return items.length === 0 ? null : Math.max(...items.map((item) => item.id));
}
