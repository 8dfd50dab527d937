import { create } from 'zustand';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { Progress } from '#shared/model/progress.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { call } from './ipc.ts';
import type { View } from '#shared/model/window.ts';
import { navigate, useNavigation } from './navigation.ts';
import { callKey, queryClient, refreshAfter } from './query-client.ts';

/** Settings that have no tree yet: one is growing, or it failed to. */
export interface Attempt {
  datasetId: number;
  /** Null for a new tree. */
  treeId: number | null;
  settings: TreeSettings;
  progress: Progress | null;
  /** The latest first look at the tree. */
  sketch?: Model;
  error: unknown;
}

const useAttempt = create<{ attempt: Attempt | null }>(() => ({ attempt: null }));
let running: AbortController | null = null;
/** Changes that wait for the running growth to end. */
let queued: Partial<TreeSettings> | null = null;

async function start(order: Omit<Attempt, 'progress' | 'error'>): Promise<void> {
  queued = null;
  running?.abort();
  running = new AbortController();
  const { signal } = running;
  const report = (state: Partial<Attempt> | null) => {
    const attempt = state && { ...order, progress: null, error: null, ...state };
    if (!signal.aborted) useAttempt.setState({ attempt });
  };
  const { datasetId, treeId, settings } = order;
  let sketch: Model | undefined;
  const onProgress = (progress: Progress) => {
    sketch = progress.sketch ?? sketch;
    report({ progress, sketch });
  };
  const options = { signal, onProgress };
  report({});
  try {
    const grown = await (treeId === null
      ? call('trees.grow', { datasetId, settings }, options)
      : call('trees.regrow', { treeId, settings }, options));
    show(grown, treeId);
    if (queued && !signal.aborted && useNavigation.getState().treeId === treeId) regrow(queued);
    else report(null);
  } catch (error) {
    report({ error });
  }
  await refreshAfter('trees.grow');
}

function show(grown: GrownTree, replacedId: number | null): void {
  const place = useNavigation.getState();
  if (place.treeId === grown.id) navigate.toNode(ROOT);
  queryClient.setQueryData(callKey('trees.get', { treeId: grown.id }), grown);
  const isAwaited =
    replacedId === null && place.datasetId === grown.datasetId && place.treeId === null;
  if (isAwaited) navigate.toTree(grown.datasetId, grown.id);
}

/** Grows a new tree and goes to it. */
function grow(datasetId: number, settings: TreeSettings, view?: View): void {
  navigate.toDataset(datasetId, view ?? useNavigation.getState().view);
  void start({ datasetId, treeId: null, settings });
}

/** Regrows the selected tree in place. A change to undefined hands that choice back to the engine. */
function regrow(changes: Partial<TreeSettings>): void {
  const { treeId } = useNavigation.getState();
  if (treeId === null) return;
  const { attempt } = useAttempt.getState();
  const base =
    attempt?.treeId === treeId
      ? attempt
      : queryClient.getQueryData<GrownTree>(callKey('trees.get', { treeId }));
  if (!base) return;
  void start({ datasetId: base.datasetId, treeId, settings: { ...base.settings, ...changes } });
}

/** For a slider: a running growth ends first, so that the tree keeps up while it is dragged. */
function regrowSoon(changes: Partial<TreeSettings>): void {
  const { attempt } = useAttempt.getState();
  if (attempt?.treeId === useNavigation.getState().treeId && !attempt.error) queued = changes;
  else regrow(changes);
}

/** Stops the growth, or forgets the settings that failed. */
function cancel(): void {
  running?.abort();
  useAttempt.setState({ attempt: null });
}

/** One tree grows at a time: a newer order cancels the older. The frame shows progress and errors. */
export function useGrowTree() {
  return { grow, regrow, regrowSoon, cancel };
}

/** The attempt that belongs to the selected tree, or to a new tree of the selected dataset. */
export function useGrowthAttempt(): Attempt | null {
  const datasetId = useNavigation((place) => place.datasetId);
  const treeId = useNavigation((place) => place.treeId);
  return useAttempt(({ attempt }) =>
    attempt?.datasetId === datasetId && attempt.treeId === treeId ? attempt : null,
  );
}
