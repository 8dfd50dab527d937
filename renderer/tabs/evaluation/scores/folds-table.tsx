import type { ReactElement } from 'react';
import { formatCount, formatScore } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import { headlineScore, isClassification, type Evaluation } from '#shared/model/evaluation.ts';
import { FiguresTable } from '#shared/report/figures-table.tsx';

interface Props {
  text: Messages;
  evaluation: Evaluation;
}

export function FoldsTable({ text, evaluation: { folds = [], metrics } }: Props): ReactElement {
  const words = text.uncertainty.folds;
  const scoreName = text.evaluation.figure[isClassification(metrics) ? 'macro' : 'r2'];
  return (
    <>
      <FiguresTable
        label={words.title}
        headings={[words.fold, words.rows, scoreName]}
        rows={[
          ...folds.map(({ rows, score }, at) => [at + 1, formatCount(rows), formatScore(score)]),
          [words.pooled, formatCount(metrics.rows), formatScore(headlineScore(metrics))],
        ]}
      />
      <p className="footnote">{words.note}</p>
    </>
  );
}
