import { Notice, useText } from '#renderer/ui/index.ts';
import type { Report, Rerun } from '#shared/model/report.ts';
import { SheetTable } from '#shared/report/figures-table.tsx';
import { ReportSection } from '#shared/report/report-section.tsx';
import { rowsScored } from '#shared/report/score-sheets.ts';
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

export function RerunResult({ saved, rerun }: { saved: Report; rerun: Rerun }) {
  const text = useText();
  const words = text.reports.rerun;
  const { fresh, hasSameScores, hasSameTree, isReadAlike } = rerun;
  const how = words.how[saved.editing ? 'rescored' : saved.model ? 'regrown' : 'columns'];
  const method = how(fresh.data.name);
  if (hasSameScores && hasSameTree) return <Notice tone="info">{`${words.same} ${method}`}</Notice>;

  const findings = [
    hasSameScores ? words.onlyTree : words.differs,
    method,
    !hasSameScores && !hasSameTree && words.otherTree,
    isReadAlike ? words.readAlike : words.readOtherwise,
  ];
  const sheets = [
    compareFigures(text, [saved, fresh], [words.saved, words.now], true),
    compareMethods(text, [saved, fresh], [words.saved, words.now]),
  ].filter(({ rows }) => rows.length > 0);
  return (
    <>
      <Notice>{findings.filter(Boolean).join(' ')}</Notice>
      {sheets.length > 0 && (
        <div className="scoring report">
          {sheets.map((sheet) => (
            <SheetTable key={sheet.title} sheet={sheet} />
          ))}
        </div>
      )}
    </>
  );
}
