import type { ReactElement } from 'react';
import { reproductionOf } from './command.ts';
import { editFindings, editsMade, editsTitle } from './edit-findings.ts';
import { methodEntries } from './method-entries.ts';
import { ReportSection, type ReportProps } from './report-section.tsx';

export function ReportMethod({ text, report }: ReportProps): ReactElement {
  const { method, reproduce } = text.reports;
  const { note, command } = reproductionOf(report);
  return (
    <>
      <ReportSection title={method.title}>
        <dl className="report-method">
          {methodEntries(text, report).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </ReportSection>
      <Edits text={text} report={report} />
      <ReportSection title={reproduce.title}>
        <p>{reproduce[note]}</p>
        {command && <pre className="report-command">{command}</pre>}
      </ReportSection>
    </>
  );
}

function Edits({ text, report }: ReportProps): ReactElement | null {
  const [findings, edits] = [editFindings(text, report), editsMade(text, report)];
  if (findings.length === 0) return null;
  return (
    <ReportSection title={editsTitle(text, report)}>
      {findings.map((finding) => (
        <p key={finding} className="report-notes">
          {finding}
        </p>
      ))}
      {edits.length > 0 && (
        <ol className="report-edits">
          {edits.map((edit, index) => (
            <li key={index}>{edit}</li>
          ))}
        </ol>
      )}
    </ReportSection>
  );
}
