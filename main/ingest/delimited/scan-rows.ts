import type { Warning } from '#shared/i18n/notices.ts';
import { InputError } from '#shared/problem.ts';
import type { Layout } from './detect-layout.ts';
import { excerpt, isBlank, type Records } from './records.ts';

const TOTAL = /^(?:(?:grand )?totals?|sum|합계|총계|合計):?$/i;

type Oddity = 'short-rows' | 'empty-rows' | 'repeated-header';

/** Hands over each data row, at least as long as the table is wide, and accounts for all the others. */
export async function scanRows(
  batches: AsyncIterable<Records>,
  layout: Layout,
  onRow: (cells: string[], line: number) => void,
): Promise<{ rows: number; warnings: Warning[] }> {
  const { width } = layout;
  const oddities = new Map<Oddity, { rows: number; line: number }>();
  let awaitsHeader = layout.header;
  let rows = 0;
  let lastRow: string[] = [];
  let lastLine = 0;

  function note(oddity: Oddity, line: number): void {
    const seen = oddities.get(oddity) ?? { rows: 0, line };
    oddities.set(oddity, { ...seen, rows: seen.rows + 1 });
  }

  function take(cells: string[], line: number): void {
    if (cells.every(isBlank)) {
      // A bare line end is not a row, unless the table has only one column.
      if (!awaitsHeader && (cells.length > 1 || width === 1)) note('empty-rows', line);
    } else if (awaitsHeader) {
      awaitsHeader = false;
    } else if (layout.isHeaderCertain && repeats(cells, layout.first)) {
      note('repeated-header', line);
    } else {
      if (cells.length > width) refuseOverflow(cells, line, layout);
      if (cells.length < width && isCutShort(cells, layout)) note('short-rows', line);
      while (cells.length < width) cells.push('');
      onRow(cells, line);
      rows++;
      lastRow = cells;
      lastLine = line;
    }
  }

  for await (const batch of batches) {
    batch.rows.forEach((cells, index) => take(cells, batch.lines[index]));
  }
  const warnings: Warning[] = [...oddities].map(([code, params]) => ({ code, params }));
  const label = lastRow.find((cell) => !isBlank(cell))?.trim() ?? '';
  if (TOTAL.test(label)) warnings.push({ code: 'total-row', params: { line: lastLine, label } });
  return { rows, warnings };
}

function repeats(cells: string[], header: string[]): boolean {
  return header.every((name, index) => cells[index]?.trim() === name);
}

function isCutShort(cells: string[], { header, first }: Layout): boolean {
  return !header || first.slice(cells.length).some(Boolean);
}

function refuseOverflow(cells: string[], line: number, { width, delimiter }: Layout): void {
  if (cells.slice(width).every(isBlank)) return;
  const text = excerpt(cells.join(delimiter));
  throw new InputError('too-many-cells', { line, text, cells: cells.length, columns: width });
}
