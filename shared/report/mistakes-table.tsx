import type { ReactElement } from 'react';
import { formatCount } from '../formatting/numbers.ts';
import type { ClassesProps } from './class-name.tsx';
import { FiguresTable } from './figures-table.tsx';
import { commonestMistakes } from './matrix-layout.ts';

const MISTAKES_LISTED = 6;
/** With fewer classes the matrix itself is as quick to read. */
const FEWEST_CLASSES = 6;

export function MistakesTable({ text, metrics }: ClassesProps): ReactElement | null {
  const { matrix, mistakes: words } = text.evaluation;
  if (metrics.labels.length < FEWEST_CLASSES || metrics.accuracy === 1) return null;
  const rows = commonestMistakes(metrics, MISTAKES_LISTED).map((mistake) => [
    mistake.actual,
    mistake.predicted,
    formatCount(mistake.rows),
  ]);
  return (
    <section className="mistakes">
      <h3 className="caption">{words.title}</h3>
      <FiguresTable
        label={words.title}
        headings={[matrix.actual, matrix.predicted, words.rows]}
        rows={rows}
        wordColumns={2}
      />
    </section>
  );
}
