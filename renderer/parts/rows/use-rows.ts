import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call } from '#renderer/state/ipc.ts';
import { callKey } from '#renderer/state/query-client.ts';
import type { RowSource } from '#shared/model/rows.ts';

/** A source whose list is ready in the main process. The last one stays until the next is ready. */
export function useRows(id: number, source: RowSource) {
  return useQuery({
    queryKey: callKey('rows.count', { id, source }),
    queryFn: async ({ signal }) => ({
      source,
      count: await call('rows.count', { id, source }, { signal }),
    }),
    placeholderData: keepPreviousData,
    // The main process keeps only the last few lists.
    gcTime: 0,
  });
}
