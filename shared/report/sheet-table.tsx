import type { ReactElement } from 'react';
import { FiguresTable } from './figures-table.tsx';
import { shownOf, type Sheet } from './sheet.ts';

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
