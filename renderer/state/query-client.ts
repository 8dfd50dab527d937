import { notifyManager, QueryClient } from '@tanstack/react-query';
import type { ChannelName, RequestOf } from '#shared/contract/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';

// By default an answer waits for a timer, and so often misses the next frame.
notifyManager.setScheduler(queueMicrotask);

// Answers come from the main process, so the network's state is beside the point, and they change
// only through this window's own actions.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', staleTime: Infinity, retry: false, structuralSharing: false },
    mutations: { networkMode: 'always' },
  },
});

export function callKey<Name extends ChannelName>(
  name: Name,
  request: RequestOf<Name>,
  revision = '',
) {
  return [name, request, revision] as const;
}

const hasTestRows = (tree: unknown): boolean => Boolean((tree as GrownTree | undefined)?.test);

/** Reads again whatever the action may have changed. */
export function refreshAfter(action: ChannelName): Promise<void> {
  const [subject, verb] = action.split('.');
  return queryClient.invalidateQueries({
    predicate: ({ queryKey: [name], state, observers }) =>
      // A look at test rows counts for the trees that are not on show too.
      (name === 'trees.get' && observers.length === 0 && hasTestRows(state.data)) ||
      String(name).endsWith('.list') ||
      (verb === 'retype' && /^(datasets|rows|scores)\.|^reports\.draft/.test(String(name))) ||
      (verb === 'rename' && name === `${subject}.get`),
  });
}
