import { useState } from 'react';
import { useCommand } from '#renderer/app/commands.ts';
import { useNavigation } from '#renderer/app/navigation.ts';
import { useText } from '#renderer/app/text.ts';
import { Button, Menu } from '#renderer/ui/index.ts';
import { useTreeExports } from '../exports/use-tree-exports.ts';
import { SaveReportDialog } from './save-report-dialog.tsx';
import { useDraft } from './use-draft.ts';
import { useExport } from './use-export.ts';
import { useOpenReportId } from './use-open-report-id.ts';

/** Export takes the open report in Reports, and the current evaluation everywhere else. */
export function ReportActions() {
  const words = useText().reports.actions;
  const inReports = useNavigation((place) => place.view === 'reports');
  const reportId = useOpenReportId();
  const draft = useDraft();
  const exportsOf = useExport();
  const [isSaving, setSaving] = useState(false);
  const exported = inReports && reportId !== undefined ? { reportId } : draft?.source;
  const treeExports = useTreeExports(exported);
  const [isExporting, setExporting] = useState(false);
  useCommand('save-report', () => setSaving(Boolean(draft)));
  useCommand('export', () => setExporting(Boolean(exported)));
  return (
    <>
      <Menu
        isOpen={isExporting}
        onOpenChange={setExporting}
        trigger={<Button isDisabled={!exported}>{words.export}</Button>}
        actions={exported ? [...exportsOf(exported), ...treeExports] : []}
      />
      <Button variant="primary" isDisabled={!draft} onPress={() => setSaving(true)}>
        {words.save}
      </Button>
      {isSaving && draft && <SaveReportDialog draft={draft} onClose={() => setSaving(false)} />}
    </>
  );
}
