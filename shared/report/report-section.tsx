import type { ReactElement, ReactNode } from 'react';
import type { Messages } from '../i18n/en/index.ts';
import type { Report } from '../model/report.ts';

export interface ReportProps {
  text: Messages;
  report: Report;
}

interface Props {
  title: string;
  aside?: string;
  children: ReactNode;
}

export function ReportSection({ title, aside, children }: Props): ReactElement {
  return (
    <section className="report-section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside && <p>{aside}</p>}
      </header>
      {children}
    </section>
  );
}
