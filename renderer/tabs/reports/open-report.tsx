import { useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useAction } from '#renderer/state/use-action.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { Button, Notice, ProgressBar, Select, useText, wordError } from '#renderer/ui/index.ts';
import type { Report, ReportSummary, Rerun } from '#shared/model/report.ts';
import { ReportPage } from '#shared/report/report-page.tsx';
import { ReportComparison, RerunResult } from './report-comparison.tsx';
import styles from './reports.module.css';

export function OpenReport({ reportId, all }: { reportId: number; all: ReportSummary[] }) {
  const text = useText();
  const words = text.reports;
  const opened = useCall('reports.get', { reportId });
  const rerunning = useAction('reports.rerun', { showsError: true });
  const [rerun, setRerun] = useState<Rerun | null>(null);
  const [chosen, choose] = useState('none');
  const others = all.filter(({ id }) => id !== reportId);
  const other = others.find(({ id }) => String(id) === chosen);
  const options = others.map(({ id, title, createdAt }) => ({
    value: String(id),
    label: `${title} · ${words.savedAt(createdAt)}`,
  }));

  function runAgain(): void {
    setRerun(null);
    rerunning.run({ reportId }, setRerun);
  }

  return (
    <div tabIndex={0} className={styles.desk}>
      <div className={styles.checks}>
        <div className={styles.tools}>
          <Select
            label={words.compare.with}
            value={other ? chosen : 'none'}
            onChange={choose}
            isDisabled={others.length === 0}
            options={[{ value: 'none', label: words.compare.none }, ...options]}
          />
          <Button isDisabled={!opened.data} isPending={rerunning.isPending} onPress={runAgain}>
            {words.rerun.action}
          </Button>
        </div>
        {rerunning.isPending && (
          <ProgressBar progress={rerunning.progress} onCancel={rerunning.cancel} />
        )}
        {rerunning.error && <Notice tone="error">{wordError(text, rerunning.error)}</Notice>}
        <div role="status" className={styles.outcome}>
          {rerun && opened.data && <RerunResult saved={opened.data} rerun={rerun} />}
        </div>
      </div>
      <Loaded call={opened}>
        {(report) =>
          other ? (
            <Compared report={report} otherId={other.id} />
          ) : (
            <ReportPage text={text} report={report} />
          )
        }
      </Loaded>
    </div>
  );
}

function Compared({ report, otherId }: { report: Report; otherId: number }) {
  const opened = useCall('reports.get', { reportId: otherId });
  return <Loaded call={opened}>{(other) => <ReportComparison reports={[report, other]} />}</Loaded>;
}
