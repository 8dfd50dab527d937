import type { ReactNode } from 'react';
import { Section } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatInterval, formatCount } from '#shared/formatting/numbers.ts';
import { isClassification, type ClassScores, type Metrics } from '#shared/model/evaluation.ts';
import { Arithmetic } from '#shared/report/arithmetic.tsx';
import { OUTCOMES } from '#shared/report/matrix-layout.ts';
import { rangeOf } from '#shared/report/score-cards.tsx';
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
