import { FileText } from 'lucide-react';
import { useText } from '#renderer/ui/text.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { EmptyState } from '#renderer/ui/index.ts';
import { Loaded } from '#renderer/parts/loaded.tsx';
import '#shared/report/matrix.css';
import '#shared/report/report.css';
import '#shared/report/scoring.css';
import { OpenReport } from './open-report.tsx';
import { ReportList } from './report-list.tsx';
import styles from './reports.module.css';
import { useOpenReportId } from './use-open-report-id.ts';

export function ReportsView() {
  const words = useText().reports.list;
  const list = useCall('reports.list', {});
  const openId = useOpenReportId();
  return (
    <Loaded call={list}>
      {(reports) =>
        openId === undefined ? (
          <EmptyState icon={FileText} title={words.emptyTitle} description={words.empty} />
        ) : (
          <div className={styles.view}>
            <ReportList reports={reports} openId={openId} />
            <OpenReport key={openId} reportId={openId} all={reports} />
          </div>
        )
      }
    </Loaded>
  );
}
