import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '#renderer/app/ipc.ts';
import type { SplitChoice } from '#shared/model/edits.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { isSameChoice } from '#shared/tree/choices.ts';

const KEPT_MILLISECONDS = 10_000;

/** What a split would give. One question is out at a time, so a quick drag builds no queue. */
export function usePreview({ id, revision }: GrownTree, node: number, wanted: SplitChoice | null) {
  const [split, setSplit] = useState(wanted);
  const { data, error, isFetching } = useQuery({
    queryKey: ['edits.preview', id, revision, node, split],
    queryFn: ({ signal }) =>
      split && call('edits.preview', { treeId: id, revision, node, split }, { signal }),
    placeholderData: keepPreviousData,
    gcTime: KEPT_MILLISECONDS,
  });
  const isAsked = wanted && split ? isSameChoice(wanted, split) : wanted === split;
  if (!isAsked && !isFetching) setSplit(wanted);
  return {
    preview: wanted && data,
    error: isAsked ? error : null,
    isBehind: wanted !== null && (isFetching || !isAsked),
  };
}
