import { useText } from '#renderer/ui/text.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import styles from './data-grid.module.css';

export interface RowNumberProps {
  /** Undefined until its page has arrived. */
  row: number | undefined;
  onShowPath?: (row: number) => void;
}

export function RowNumber({ row, onShowPath }: RowNumberProps) {
  const { leaves } = useText();
  if (row === undefined) return null;
  const number = formatCount(row + 1);
  if (!onShowPath) return number;
  const label = leaves.showPath(number);
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={styles.path}
      onClick={() => onShowPath(row)}
    >
      {number}
    </button>
  );
}
