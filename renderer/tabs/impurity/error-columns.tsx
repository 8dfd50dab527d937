import { Arithmetic } from '#renderer/parts/arithmetic/arithmetic.tsx';
import { splitWords } from '#renderer/parts/split-words.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatNumber, formatPercent } from '#shared/formatting/numbers.ts';
import type { Rival } from '#shared/model/splits.ts';
import { splitFigures } from '#shared/tree/impurity.ts';
import { standings } from '#shared/tree/rankings.ts';
import { ColumnTable, RankedCell } from './column-table.tsx';
import styles from './impurity.module.css';

export function ErrorColumns({ rivals, isWeighted }: { rivals: Rival[]; isWeighted: boolean }) {
  const text = useText();
  const { impurity: words } = text;
  const rows = standings(
    rivals.map((rival) => rival.best),
    'squared-error',
  ).map(({ candidate, rank }) => ({
    column: candidate.column,
    candidate,
    rank,
    ...splitFigures(candidate.branches, 'squared-error'),
  }));
  return (
    <>
      <p className={styles.lead}>{words.regressionLead}</p>
      <ColumnTable
        headings={[
          { title: words.errorAfter, hint: words.lowerWins },
          { title: words.gain, hint: words.higherWins },
          { title: words.errorRemoved, hint: words.higherWins },
        ]}
        rows={rows}
        split={({ candidate }) => splitWords(text, candidate)}
        cells={({ impurity, gain, before, rank }) => (
          <>
            <td>{formatNumber(impurity)}</td>
            <td>{formatNumber(gain)}</td>
            <RankedCell figure={formatPercent(gain / before, 1)} rank={rank} />
          </>
        )}
        arithmetic={({ candidate }) => (
          <Arithmetic
            candidate={candidate}
            measure="squared-error"
            labels={null}
            isWeighted={isWeighted}
          />
        )}
      />
      <p className={styles.note}>{words.openHint}</p>
    </>
  );
}
