import type { ComponentProps } from 'react';
import { classNames } from './class-names.ts';
import styles from './table.module.css';

/**
 * Takes plain thead, tbody and tfoot. Cells are right-aligned figures, but for the first of a row
 * and those marked `data-text`. A row marked `data-selected` is tinted.
 */
export function Table({ label, className, ...rest }: ComponentProps<'table'> & { label: string }) {
  return <table {...rest} aria-label={label} className={classNames(styles.table, className)} />;
}
