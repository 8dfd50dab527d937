import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';
import { useTurn, optionsOf, Select, useText } from '#renderer/ui/index.ts';
import { COLUMN_TYPES } from '#shared/model/columns.ts';
import type { ImportPreview } from '#shared/model/dataset.ts';
import type { TypedColumn } from '#shared/model/reading.ts';
import styles from './preview-table.module.css';

const COLUMN_WIDTH = 176;

interface PreviewTableProps {
  preview: ImportPreview;
  /** It shows an earlier reading than the one that the user has chosen. */
  isStale: boolean;
  onType: (column: TypedColumn) => void;
}

export function PreviewTable({
  preview: { columns, firstRows },
  isStale,
  onType,
}: PreviewTableProps) {
  const { importing, data } = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => COLUMN_WIDTH,
    overscan: 2,
  });
  const inView = across.getVirtualItems();
  // The headings' menus cost as much to draw as all the cells, so they come a turn later.
  const hasMenus = useTurn(inView.length > 0);
  const place = { width: inView.length * COLUMN_WIDTH, marginLeft: inView.at(0)?.start };
  return (
    <div ref={scroller} className={styles.scroller}>
      <div style={{ width: across.getTotalSize() }}>
        <table
          aria-label={importing.table}
          aria-busy={isStale}
          className={styles.table}
          style={place}
        >
          <thead>
            <tr>
              {inView.map(({ index }) => {
                const { name, type } = columns[index];
                return (
                  <th key={index}>
                    <div title={name} className={styles.name}>
                      {name}
                    </div>
                    <div className={styles.type}>
                      {hasMenus && (
                        <Select
                          label={importing.typeOf(name)}
                          labelPlacement="hidden"
                          options={optionsOf(COLUMN_TYPES, data.types)}
                          value={type}
                          onChange={(chosen) => onType({ name, type: chosen })}
                        />
                      )}
                    </div>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {firstRows.map((cells, row) => (
              <tr key={row}>
                {inView.map(({ index }) => (
                  <td key={index} data-type={columns[index].type}>
                    {cells[index] ?? <i>{data.missingCell}</i>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
