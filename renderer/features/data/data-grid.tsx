import { useVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useRef, type CSSProperties } from 'react';
import { formatCount } from '#shared/formatting/numbers.ts';
import type { Cell, Dataset } from '#shared/model/dataset.ts';
import { useText } from '../../app/text.ts';
import { FailedState } from '../../ui/index.ts';
import { widthOf } from './column-facts.ts';
import { ColumnHeader } from './column-header.tsx';
import styles from './data-grid.module.css';
import { useCells } from './use-cells.ts';
import { HEADER_HEIGHT, ROW_HEIGHT, useRowWindow } from './use-row-window.ts';

const GUTTER = { padding: 28, perDigit: 8, fewestDigits: 3 };

export function DataGrid({ dataset }: { dataset: Dataset }) {
  const { id, name, rows, columns } = dataset;
  const text = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const digits = Math.max(GUTTER.fewestDigits, formatCount(rows).length);
  const gutter = GUTTER.padding + GUTTER.perDigit * digits;
  const widths = useMemo(() => columns.map(widthOf), [columns]);
  // oxlint-disable-next-line react/incompatible-library -- React Compiler is not used.
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => widths[index],
    paddingStart: gutter,
    overscan: 2,
  });
  const shown = across.getVirtualItems();
  const { canvasHeight, paneHeight, firstRow, rowCount, shift } = useRowWindow(scroller, rows);
  const cells = useCells(
    id,
    [firstRow, firstRow + rowCount],
    [shown.at(0)?.index ?? 0, shown.at(-1)?.index ?? 0],
  );
  const sizes = {
    '--row-height': `${ROW_HEIGHT}px`,
    '--header-height': `${HEADER_HEIGHT}px`,
    '--gutter': `${gutter}px`,
  } as CSSProperties;

  return (
    <div className={styles.frame}>
      <div
        ref={scroller}
        role="table"
        tabIndex={0}
        aria-label={text.data.grid(name)}
        aria-rowcount={rows + 1}
        aria-colcount={columns.length + 1}
        className={styles.scroller}
        style={sizes}
      >
        <div
          className={styles.canvas}
          style={{ height: canvasHeight, width: across.getTotalSize() }}
        >
          <div className={styles.pane} style={{ height: paneHeight }}>
            <div role="row" aria-rowindex={1} className={styles.header}>
              <div role="columnheader" aria-colindex={1} className={styles.gutter}>
                {text.data.rowNumber}
              </div>
              {shown.map(({ index, start, size }) => (
                <div
                  key={index}
                  role="columnheader"
                  aria-colindex={index + 2}
                  className={styles.slot}
                  style={{ left: start, width: size }}
                >
                  <ColumnHeader datasetId={id} rows={rows} column={columns[index]} width={size} />
                </div>
              ))}
            </div>
            <div role="rowgroup" style={{ marginTop: -shift }}>
              {Array.from({ length: rowCount }, (_, offset) => firstRow + offset).map((row) => (
                <div key={row} role="row" aria-rowindex={row + 2} className={styles.row}>
                  <div role="rowheader" aria-colindex={1} className={styles.gutter}>
                    {formatCount(row + 1)}
                  </div>
                  {shown.map(({ index, start, size }) => (
                    <div
                      key={index}
                      role="cell"
                      aria-colindex={index + 2}
                      className={styles.cell}
                      data-type={columns[index].type}
                      style={{ left: start, width: size }}
                    >
                      <CellValue cell={cells.at(row, index)} />
                    </div>
                  ))}
                </div>
              ))}
            </div>
          </div>
        </div>
      </div>
      {cells.error && (
        <div className={styles.failure}>
          <FailedState error={cells.error} onRetry={cells.retry} />
        </div>
      )}
    </div>
  );
}

function CellValue({ cell }: { cell: Cell | undefined }) {
  const text = useText();
  if (cell === undefined) return <span className={styles.pending} />;
  if (cell === null) return <span className={styles.missing}>{text.data.missingCell}</span>;
  return <span title={String(cell)}>{cell}</span>;
}
