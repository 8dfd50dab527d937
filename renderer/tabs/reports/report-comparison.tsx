import { useText } from '#renderer/ui/text.ts';
import type { Report } from '#shared/model/report.ts';
import { ReportSection } from '#shared/report/report-section.tsx';
import { rowsScored } from '#shared/report/score-sheets.ts';
import { SheetTable } from '#shared/report/sheet-table.tsx';
import { compareFigures, compareMethods, footingOf } from './comparison.ts';

export function ReportComparison({ reports }: { reports: [Report, Report] }) {
  const text = useText();
  const words = text.reports.compare;
  const figures = compareFigures(text, reports, ['A', 'B']);
  const methods = compareMethods(text, reports, ['A', 'B']);
  const footing = footingOf(reports);
  return (
    <article className="scoring report" aria-label={words.title}>
      <header className="report-head">
        <p className="caption">{words.title}</p>
        <div className="report-sides">
          {reports.map(({ title, data, createdAt, evaluation }, side) => (
            <div key={side}>
              <h2>{`${'AB'[side]} · ${title}`}</h2>
              <p>{`${data.name} · ${text.reports.savedAt(createdAt)}`}</p>
              <p>{rowsScored(text, evaluation)}</p>
            </div>
          ))}
        </div>
      </header>
      {footing !== 'alike' && (
        <ul className="report-warnings">
          <li>{words.footing[footing]}</li>
        </ul>
      )}
      <ReportSection title={figures.title} aside={words.intervals}>
        <SheetTable sheet={{ ...figures, note: words.untested }} />
      </ReportSection>
      <ReportSection title={methods.title}>
        {methods.rows.length > 0 ? <SheetTable sheet={methods} /> : <p>{words.sameMethod}</p>}
      </ReportSection>
    </article>
  );
}
