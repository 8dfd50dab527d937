import { useQueries, useQuery } from '@tanstack/react-query';
import { call } from '#renderer/state/ipc.ts';
import { callKey } from '#renderer/state/use-call.ts';
import type { ChannelName, RequestOf } from '#shared/contract/index.ts';
import type { Cell, DatasetVersion } from '#shared/model/dataset.ts';
import type { ProfileTarget, RowProfile, RowSource, Selection } from '#shared/model/rows.ts';

const [rowCount, columnCount] = [200, 12];
const ROWS_AHEAD = 40;
const KEPT_MILLISECONDS = 10_000;

/** Both ends included. */
type Span = [first: number, last: number];

/** Rows are places in the source. Each answer is undefined until its page has arrived. */
export interface Cells {
  at: (row: number, column: number) => Cell | undefined;
  /** Where the row stands in the dataset, from 0. */
  numberOf: (row: number) => number | undefined;
  error: Error | null;
  retry: () => void;
}

export function useCells(
  { id, preparation }: DatasetVersion,
  source: RowSource,
  [top, bottom]: Span,
  columns: Span,
): Cells {
  const downs = pageStarts([Math.max(0, top - ROWS_AHEAD), bottom + ROWS_AHEAD], rowCount);
  const acrosses = pageStarts(columns, columnCount);
  const spans = downs.map((firstRow) => ({ id, preparation, source, firstRow, rowCount }));
  const numbers = usePages('rows.numbers', spans);
  const pages = usePages(
    'datasets.page',
    spans.flatMap((span) => acrosses.map((firstColumn) => ({ ...span, firstColumn, columnCount }))),
  );
  const down = (row: number) => pageOf(row, downs, rowCount);
  const all = [...numbers, ...pages];
  return {
    at: (row, column) =>
      pages[down(row) * acrosses.length + pageOf(column, acrosses, columnCount)]?.data?.[
        row % rowCount
      ]?.[column % columnCount],
    numberOf: (row) => numbers[down(row)]?.data?.[row % rowCount],
    error: all.find((page) => page.error)?.error ?? null,
    retry: () => all.forEach((page) => void page.refetch()),
  };
}

export function useProfiles(
  request: DatasetVersion & { selection?: Selection; against?: ProfileTarget },
  columns: Span,
  enabled: boolean,
): { at: (column: number) => RowProfile | undefined; error: Error | null } {
  const acrosses = pageStarts(columns, columnCount);
  const requests = acrosses.map((firstColumn) => ({ ...request, firstColumn, columnCount }));
  const pages = usePages('rows.profiles', requests, enabled);
  return {
    at: (column) => pages[pageOf(column, acrosses, columnCount)]?.data?.[column % columnCount],
    error: pages.find((page) => page.error)?.error ?? null,
  };
}

function usePages<Name extends ChannelName>(
  name: Name,
  requests: RequestOf<Name>[],
  enabled = true,
) {
  return useQueries({
    queries: requests.map((request) => ({
      queryKey: callKey(name, request),
      queryFn: ({ signal }: { signal: AbortSignal }) => call(name, request, { signal }),
      gcTime: KEPT_MILLISECONDS,
      enabled,
    })),
  });
}

function pageOf(index: number, [first]: number[], size: number): number {
  return Math.floor((index - first) / size);
}

function pageStarts([first, last]: Span, size: number): number[] {
  const firstPage = Math.floor(first / size);
  const length = Math.floor(last / size) - firstPage + 1;
  return Array.from({ length }, (_, page) => (firstPage + page) * size);
}

/** A source whose list is ready in the main process. The last one stays until the next is ready. */
export function useRows({ id, preparation }: DatasetVersion, source: RowSource) {
  return useQuery({
    queryKey: callKey('rows.count', { id, preparation, source }),
    queryFn: async ({ signal }) => ({
      source,
      preparation,
      count: await call('rows.count', { id, preparation, source }, { signal }),
    }),
    // Under other steps, the last source may name a column that is gone.
    placeholderData: (last) =>
      JSON.stringify(last?.preparation) === JSON.stringify(preparation) ? last : undefined,
    // The main process keeps only the last few lists.
    gcTime: 0,
  });
}
