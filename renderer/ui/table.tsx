import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './table.module.css';

interface TableProps extends ComponentProps<'table'> {
  label: string;
  /** Makes the thead, where it is one row of plain words. */
  headings?: readonly string[];
  /** Makes the tbody, where each row is a name and its figures. */
  rows?: readonly ReactNode[][];
  selectedRow?: number;
}

/**
 * Takes plain thead, tbody and tfoot. Cells are right-aligned figures, but for the first of a row
 * and those marked `data-text`. A row marked `data-selected` is tinted.
 */
export function Table(props: TableProps) {
  const { label, headings, rows, selectedRow, className, children, ...rest } = props;
  return (
    <table {...rest} aria-label={label} className={classNames(styles.table, className)}>
      {headings && (
        <thead>
          <tr>
            {headings.map((heading, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      {rows && (
        <tbody>
          {rows.map(([name, ...figures], row) => (
            <tr
              key={row}
              data-selected={selectedRow === undefined ? undefined : row === selectedRow}
            >
              <th scope="row">{name}</th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      )}
      {children}
    </table>
  );
}
