import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { Button, Table, useText } from '#renderer/ui/index.ts';
import styles from './column-table.module.css';

const FIRST_ROWS = 10;
const MORE_ROWS = 50;

interface ColumnTableProps<Row> {
  headings: { title: string; hint: string }[];
  rows: readonly Row[];
  /** What follows the column's name, such as its threshold. */
  split: (row: Row) => string;
  cells: (row: Row) => ReactNode;
  arithmetic: (row: Row) => ReactNode;
}

/** A row for each column, which opens into the arithmetic behind its figures. */
export function ColumnTable<Row extends { column: string }>(props: ColumnTableProps<Row>) {
  const { headings, rows } = props;
  const { impurity: words } = useText();
  const [shown, setShown] = useState(FIRST_ROWS);
  return (
    <>
      <Table label={words.columnsTitle} className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{words.column}</th>
            {headings.map(({ title, hint }) => (
              <th key={title} scope="col" className={styles.heading}>
                {title} <small>{hint}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row) => (
            <ColumnRow key={row.column} {...props} row={row} />
          ))}
        </tbody>
      </Table>
      {rows.length > shown && (
        <Button variant="link" onPress={() => setShown(shown + MORE_ROWS)}>
          {words.showMore(Math.min(MORE_ROWS, rows.length - shown))}
        </Button>
      )}
    </>
  );
}

function ColumnRow<Row extends { column: string }>(props: ColumnTableProps<Row> & { row: Row }) {
  const { row, headings, split, cells, arithmetic } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <tr data-selected={isOpen} className={styles.row}>
        <th scope="row">
          <AriaButton
            aria-expanded={isOpen}
            onPress={() => setOpen(!isOpen)}
            className={styles.opener}
          >
            {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
            <span title={`${row.column} ${split(row)}`}>
              <strong>{row.column}</strong> {split(row)}
            </span>
          </AriaButton>
        </th>
        {cells(row)}
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={headings.length + 1}>
            <div className={styles.arithmetic}>{arithmetic(row)}</div>
          </td>
        </tr>
      )}
    </>
  );
}

interface RankedCellProps {
  figure: string;
  rank: number;
  /** The rank that this one is set against. */
  giniRank?: number;
}

export function RankedCell({ figure, rank, giniRank = rank }: RankedCellProps) {
  const { impurity: words } = useText();
  const differs = rank !== giniRank;
  const label = differs ? words.rankAgainstGini(rank, giniRank) : words.rank(rank);
  return (
    <td>
      <span className={rank === 1 ? styles.best : undefined}>{figure}</span>{' '}
      <span
        role="img"
        aria-label={label}
        title={label}
        data-differs={differs}
        className={styles.rank}
      >
        {differs && (rank < giniRank ? '↑' : '↓')}
        {rank}
      </span>
    </td>
  );
}
