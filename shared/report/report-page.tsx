import type { ReactElement } from 'react';
import { wordStoredWarning } from '../i18n/notices.ts';
import { isWeighted } from '../model/recipe.ts';
import { ReportCurves } from './report-curves.tsx';
import { ReportMethod } from './report-method.tsx';
import { ReportScores } from './report-scores.tsx';
import { ReportSection, type ReportProps } from './report-section.tsx';
import { ReportTree } from './report-tree.tsx';
import { rangeOf, scoreCards } from './score-cards.tsx';
import { verdictOf } from './verdict.ts';

/** The whole report, the same in the window and in an exported file. It needs no script. */
export function ReportPage({ text, report }: ReportProps): ReactElement {
  const { title, notes, createdAt, data, warnings } = report;
  return (
    <article className="scoring report" aria-label={title}>
      <header className="report-head">
        <p className="caption">{text.reports.kind}</p>
        <h1>{title}</h1>
        <p>
          {data.name} · {text.terms.rows(data.rows)} ·{' '}
          <time dateTime={createdAt}>{text.reports.savedAt(createdAt)}</time>
        </p>
      </header>
      <VerdictBox text={text} report={report} />
      <ReportScores text={text} report={report} />
      <ReportCurves text={text} report={report} />
      <ReportTree text={text} report={report} />
      {warnings.length > 0 && (
        <ReportSection title={text.evaluation.warnings}>
          <ul className="report-warnings">
            {warnings.map((warning, index) => (
              <li key={index}>{wordStoredWarning(text, warning)}</li>
            ))}
          </ul>
        </ReportSection>
      )}
      {notes && (
        <ReportSection title={text.reports.notes}>
          <p className="report-notes">{notes}</p>
        </ReportSection>
      )}
      <ReportMethod text={text} report={report} />
    </article>
  );
}

function VerdictBox({ text, report }: ReportProps): ReactElement {
  const { on, metrics } = report.evaluation;
  const { standing, headline, details } = verdictOf(text, report);
  const isOfWeightedTree = report.model !== null && isWeighted(report.model.recipe);
  const [{ figure, name, value, hint }] = scoreCards(text.evaluation, metrics);
  const range = rangeOf(metrics, figure);
  return (
    <section className="verdict" data-standing={standing} aria-label={text.reports.verdict.title}>
      <p className="verdict-score">
        <strong>{value}</strong> <b>{name}</b>{' '}
        {text.evaluation.onRows(text.terms.scoredRows(on, metrics.rows))}{' '}
        {range && <small>{text.uncertainty.within(range)} </small>}
        <small>{hint}</small>
      </p>
      <div>
        <h2>{headline}</h2>
        <p>{[...details, ...(isOfWeightedTree ? [text.terms.unweightedScores] : [])].join(' ')}</p>
      </div>
    </section>
  );
}
