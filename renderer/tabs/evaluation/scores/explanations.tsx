import type { ReactNode, ReactElement } from 'react';
import { Section, useText } from '#renderer/ui/index.ts';
import { formatInterval, formatCount, formatScore } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import {
  isClassification,
  type ClassScores,
  type Metrics,
  headlineScore,
  type Evaluation,
} from '#shared/model/evaluation.ts';
import { FiguresTable } from '#shared/report/figures-table.tsx';
import { OUTCOMES } from '#shared/report/matrix-layout.ts';
import { Arithmetic, rangeOf } from '#shared/report/score-cards.tsx';
import {
  classWorkings,
  figureWorkings,
  type Figure,
  type Working,
} from '#shared/report/workings.ts';
import styles from './evaluation.module.css';

export function FigureExplanation(props: { metrics: Metrics; figure: Figure; rows: string }) {
  const { metrics, figure, rows } = props;
  const words = useText().evaluation;
  return (
    <>
      <Explanation
        title={words.figure[figure]}
        subtitle={words.onRows(rows)}
        range={rangeOf(metrics, figure)}
        workings={figureWorkings(words, metrics, figure)}
      >
        <p>{words.meaning[figure]}</p>
      </Explanation>
      {isClassification(metrics) && <p className="footnote">{words.classes.invitation}</p>}
    </>
  );
}

export function ClassExplanation({ scores, rows }: { scores: ClassScores; rows: string }) {
  const words = useText().evaluation;
  return (
    <Explanation
      title={words.classes.one(scores.label)}
      subtitle={words.classes.againstRest(rows)}
      range={formatInterval(scores.f1Interval)}
      workings={classWorkings(words, scores)}
    >
      <dl className={styles.outcomes}>
        {OUTCOMES.map((outcome) => (
          <div key={outcome}>
            <dt>
              <b>
                <i data-kind={outcome} />
                {words.figure[outcome]}
              </b>{' '}
              {words.outcomeMeaning[outcome](scores.label)}
            </dt>
            <dd>{formatCount(scores[outcome])}</dd>
          </div>
        ))}
      </dl>
    </Explanation>
  );
}

interface ExplanationProps {
  title: string;
  subtitle: string;
  /** The 95% interval, or empty. */
  range: string;
  workings: Working[];
  children: ReactNode;
}

function Explanation({ title, subtitle, range, workings, children }: ExplanationProps) {
  const { evaluation: words, uncertainty } = useText();
  return (
    <>
      <header>
        <h2 className={styles.subject}>{title}</h2>
        <p className="footnote">{subtitle}</p>
      </header>
      {children}
      <Section title={words.arithmetic}>
        <Arithmetic workings={workings} />
        {range && <p className="footnote">{uncertainty.meaning(range)}</p>}
      </Section>
    </>
  );
}

interface FoldsTableProps {
  text: Messages;
  evaluation: Evaluation;
}

export function FoldsTable({
  text,
  evaluation: { folds = [], metrics },
}: FoldsTableProps): ReactElement {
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
