import type { ComponentProps } from 'react';
import { classNames } from './class-names.ts';
import styles from './table.module.css';

interface TableProps extends ComponentProps<'table'> {
  label: string;
  /** Makes the thead, where it is one row of plain words. */
  headings?: readonly string[];
}

/**
 * Takes plain thead, tbody and tfoot. Cells are right-aligned figures, but for the first of a row
 * and those marked `data-text`. A row marked `data-selected` is tinted.
 */
export function Table({ label, headings, className, children, ...rest }: TableProps) {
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
      {children}
    </table>
  );
}
