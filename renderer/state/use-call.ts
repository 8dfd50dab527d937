import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ChannelName, RequestOf, ResponseOf } from '#shared/contract/index.ts';
import type { Progress } from '#shared/model/progress.ts';
import { call } from './ipc.ts';
import { callKey, queryClient } from './query-client.ts';

interface CallOptions {
  /** A tree's revision, for an answer that is computed from the tree. */
  revision?: string;
  enabled?: boolean;
}

export interface Call<Data> {
  data: Data | undefined;
  error: Error | null;
  isCancelled: boolean;
  progress: Progress | null;
  cancel: () => void;
  retry: () => void;
}

/** Reads from the main process, with a cache. A job that nobody waits for any more is cancelled. */
export function useCall<Name extends ChannelName>(
  name: Name,
  request: RequestOf<Name>,
  { revision, enabled = true }: CallOptions = {},
): Call<ResponseOf<Name>> {
  const [progress, setProgress] = useState<Progress | null>(null);
  const queryKey = callKey(name, request, revision);
  const query = useQuery<ResponseOf<Name>>({
    queryKey,
    queryFn: ({ signal }) => {
      setProgress(null);
      return call(name, request, { signal, onProgress: setProgress });
    },
    enabled,
  });
  return {
    data: query.data,
    error: query.error,
    isCancelled: enabled && query.isPending && !query.isFetching,
    progress,
    cancel: () => void queryClient.cancelQueries({ queryKey }),
    retry: () => void query.refetch(),
  };
}
