import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { navigate } from '#renderer/state/navigation.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { useOfferUndo } from '#renderer/state/use-undo.ts';
import { ConfirmDialog, IconButton, Menu, RenameDialog, Section } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { ReportSummary } from '#shared/model/report.ts';
import { wordScore } from '#shared/report/workings.ts';
import styles from './reports.module.css';
import { useExport } from './use-export.ts';

export function ReportList({ reports, openId }: { reports: ReportSummary[]; openId: number }) {
  const text = useText();
  return (
    <Section title={text.reports.list.title} className={styles.shelf}>
      <ul className={styles.list}>
        {reports.map((report) => (
          <li key={report.id} className={styles.entry}>
            <Summary report={report} isOpen={report.id === openId} />
            <ReportMenu report={report} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Summary({ report, isOpen }: { report: ReportSummary; isOpen: boolean }) {
  const { evaluation, reports, terms } = useText();
  const figure = evaluation.figure[report.task === 'classification' ? 'macro' : 'r2'];
  const score = `${figure} ${wordScore(evaluation, report.score)}`;
  return (
    <button
      type="button"
      aria-current={isOpen}
      className={styles.summary}
      onClick={() => navigate.toReport(report.id)}
    >
      <strong>{report.title}</strong>{' '}
      <span>{evaluation.figureOnRows(score, terms.scoredRows(report.on, report.rows))}</span>{' '}
      <small>
        {report.dataName} · {reports.savedAt(report.createdAt)}
      </small>
    </button>
  );
}

function ReportMenu({ report: { id: reportId, title } }: { report: ReportSummary }) {
  const text = useText();
  const words = text.reports.actions;
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const renaming = useAction('reports.rename');
  const deleting = useAction('reports.delete');
  const offerUndo = useOfferUndo();
  const exportsOf = useExport();
  const close = () => setDialog(null);
  return (
    <>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={words.menu(title)} className={styles.more} />}
        actions={[
          ...exportsOf({ reportId }),
          { label: text.app.rename, icon: Pencil, onAction: () => setDialog('rename') },
          {
            label: text.app.delete,
            icon: Trash2,
            isDanger: true,
            onAction: () => setDialog('delete'),
          },
        ]}
      />
      {dialog === 'rename' && (
        <RenameDialog
          title={words.renameTitle}
          name={title}
          onRename={(name) => renaming.run({ reportId, name })}
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={words.deleteTitle(title)}
          confirmLabel={text.app.delete}
          onConfirm={() =>
            deleting.run({ reportId }, () => offerUndo({ kind: 'report', id: reportId }, title))
          }
          onClose={close}
        >
          {text.workspace.deleting.report}
        </ConfirmDialog>
      )}
    </>
  );
}
