import { useQueries } from '@tanstack/react-query';
import type { Cell } from '#shared/model/dataset.ts';
import { call } from '../../app/ipc.ts';
import { callKey } from '../../app/query-client.ts';

const PAGE = { rowCount: 200, columnCount: 12 };
const ROWS_AHEAD = 40;
const KEPT_MILLISECONDS = 10_000;

/** Both ends included. */
type Span = [first: number, last: number];

export interface Cells {
  /** Undefined until its page has arrived. */
  at: (row: number, column: number) => Cell | undefined;
  error: Error | null;
  retry: () => void;
}

export function useCells(id: number, [firstRow, lastRow]: Span, columns: Span): Cells {
  const rows: Span = [Math.max(0, firstRow - ROWS_AHEAD), lastRow + ROWS_AHEAD];
  const requests = pageStarts(rows, PAGE.rowCount).flatMap((firstRow) =>
    pageStarts(columns, PAGE.columnCount).map((firstColumn) => ({
      ...PAGE,
      id,
      firstRow,
      firstColumn,
    })),
  );
  const pages = useQueries({
    queries: requests.map((request) => ({
      queryKey: callKey('datasets.page', request),
      queryFn: ({ signal }: { signal: AbortSignal }) => call('datasets.page', request, { signal }),
      gcTime: KEPT_MILLISECONDS,
    })),
  });
  return {
    at(row, column) {
      const [down, across] = [row % PAGE.rowCount, column % PAGE.columnCount];
      const index = requests.findIndex(
        (page) => page.firstRow === row - down && page.firstColumn === column - across,
      );
      return pages[index]?.data?.[down]?.[across];
    },
    error: pages.find((page) => page.error)?.error ?? null,
    retry: () => pages.forEach((page) => void page.refetch()),
  };
}

function pageStarts([first, last]: Span, size: number): number[] {
  const firstPage = Math.floor(first / size);
  const length = Math.floor(last / size) - firstPage + 1;
  return Array.from({ length }, (_, page) => (firstPage + page) * size);
}
