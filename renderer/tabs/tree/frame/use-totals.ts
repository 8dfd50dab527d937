import { useCall } from '#renderer/state/use-call.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { TreeTotals } from '#shared/model/inspection.ts';
import { ROOT } from '#shared/model/tree.ts';
import { rarestClass } from '#shared/tree/nodes.ts';

export function useTotals(grown: GrownTree, label = rarestClass(grown.model.tree)) {
  return useCall('leaves.totals', { treeId: grown.id, label }, { revision: grown.revision });
}

export function rowCount({ training, unseen }: TreeTotals, node = ROOT): number {
  return training.rows[node] + (unseen?.rows[node] ?? 0);
}

/** What the rows that did not grow the tree are called. */
export function unseenName({ editing }: GrownTree): 'unseen' | 'validation' {
  return editing ? 'validation' : 'unseen';
}
