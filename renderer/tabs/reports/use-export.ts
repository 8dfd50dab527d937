import { Braces, FileCode, FileText, Hash, Sheet } from 'lucide-react';
import { useAction } from '#renderer/state/use-action.ts';
import { toast, type MenuAction } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { ExportSource } from '#shared/contract/reports.ts';
import { REPORT_FORMATS } from '#shared/model/report.ts';

const ICONS = { pdf: FileText, html: FileCode, md: Hash, csv: Sheet, json: Braces };

/** One menu entry for each format. */
export function useExport(): (source: ExportSource) => MenuAction[] {
  const words = useText().reports.actions;
  const exporting = useAction('reports.export');
  return (source) =>
    REPORT_FORMATS.map((format) => ({
      label: words.exportAs[format],
      icon: ICONS[format],
      onAction: () =>
        exporting.run({ source, format }, (written) => {
          if (written) toast(words.exported(written.fileName));
        }),
    }));
}
