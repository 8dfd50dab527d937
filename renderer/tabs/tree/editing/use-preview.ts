import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '#renderer/state/ipc.ts';
import { queryClient } from '#renderer/state/use-call.ts';
import type { SplitChoice } from '#shared/model/edits.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { isSameChoice } from './choices.ts';

const KEPT_MILLISECONDS = 10_000;

function previewQuery({ id, revision }: GrownTree, node: number, split: SplitChoice | null) {
  return queryOptions({
    queryKey: ['edits.preview', id, revision, node, split],
    queryFn: ({ signal }) =>
      split && call('edits.preview', { treeId: id, revision, node, split }, { signal }),
    staleTime: KEPT_MILLISECONDS,
    gcTime: KEPT_MILLISECONDS,
  });
}

/** Asks before the window redraws, so that the answer is worked out meanwhile. */
export function askAhead(grown: GrownTree, node: number, split: SplitChoice | null): void {
  if (queryClient.isFetching({ queryKey: ['edits.preview'] }) > 0) return;
  void queryClient.prefetchQuery(previewQuery(grown, node, split));
}

/** What a split would give. One question is out at a time, so a quick drag builds no queue. */
export function usePreview(grown: GrownTree, node: number, wanted: SplitChoice | null) {
  const [split, setSplit] = useState(wanted);
  const { data, error, isFetching } = useQuery({
    ...previewQuery(grown, node, split),
    placeholderData: keepPreviousData,
  });
  const isAsked = wanted && split ? isSameChoice(wanted, split) : wanted === split;
  if (!isAsked && !isFetching) setSplit(wanted);
  return {
    preview: wanted && data,
    error: isAsked ? error : null,
    isBehind: wanted !== null && (isFetching || !isAsked),
  };
}
