import type { ReactElement, ReactNode } from 'react';
import { shownOf, type Sheet } from './sheet.ts';

interface Props {
  label: string;
  headings: readonly string[];
  rows: readonly ReactNode[][];
  /** How many columns, from the left, hold words and not numbers. */
  wordColumns?: number;
}

export function FiguresTable({ label, headings, rows, wordColumns = 1 }: Props): ReactElement {
  const align = (column: number): string | undefined =>
    column < wordColumns ? 'words' : undefined;
  return (
    <table className="figures" aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col" className={align(column)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} className={align(column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SheetTable({ sheet }: { sheet: Sheet }): ReactElement {
  const { title, headings, rows, wordColumns, note } = sheet;
  return (
    <>
      <FiguresTable
        label={title}
        headings={headings}
        rows={rows.map((cells) => cells.map(shownOf))}
        wordColumns={wordColumns}
      />
      {note && <p className="footnote">{note}</p>}
    </>
  );
}
