import type { GrownTree } from '#shared/model/grown-tree.ts';
import { useNavigation } from './navigation.ts';
import { useCall, type Call } from './use-call.ts';

export function useCurrentTreeCall(): Call<GrownTree> {
  const treeId = useNavigation((place) => place.treeId);
  return useCall('trees.get', { treeId: treeId ?? 0 }, { enabled: treeId !== null });
}

/** Null while no tree is selected, or it is still being read. */
export function useCurrentTree(): GrownTree | null {
  return useCurrentTreeCall().data ?? null;
}
