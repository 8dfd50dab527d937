import { Code, Database, Image, ListTree, Network, Package, Spline } from 'lucide-react';
import { call } from '#renderer/state/ipc.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { toast, type MenuAction } from '#renderer/ui/index.ts';
import { useText, wordError } from '#renderer/ui/text.ts';
import type { TreeSource } from '#shared/contract/exports.ts';
import type { ExportSource } from '#shared/contract/reports.ts';
import { wordWarning } from '#shared/i18n/notices.ts';
import { TREE_FILES, type TreeFile } from '#shared/model/tree-export.ts';
import { paintPng } from './paint-png.ts';

const ICONS = {
  rules: ListTree,
  sql: Database,
  python: Code,
  javascript: Code,
  dot: Network,
  svg: Spline,
  png: Image,
  model: Package,
};

/** One menu entry for each form of the tree. None where what is exported has no tree. */
export function useTreeExports(exported: ExportSource | undefined): MenuAction[] {
  const text = useText();
  const source = useTreeSource(exported);
  if (!source) return [];
  return TREE_FILES.map((format, at) => ({
    label: text.treeExports.menu[format],
    icon: ICONS[format],
    startsGroup: at === 0,
    onAction: () =>
      save(source, format).then(
        (written) => {
          if (!written) return;
          const warnings = written.warnings.map((warning) => wordWarning(text, warning));
          const news = [text.reports.actions.exported(written.fileName), ...warnings];
          toast(news.join('\n'), warnings.length > 0 ? 'warning' : 'done');
        },
        (error: Error) => toast(wordError(text, error), 'error'),
      ),
  }));
}

function useTreeSource(exported: ExportSource | undefined): TreeSource | null {
  const saved = exported && 'reportId' in exported ? { reportId: exported.reportId } : null;
  const report = useCall('reports.get', saved ?? { reportId: 0 }, { enabled: saved !== null }).data;
  if (exported && 'treeId' in exported) return { treeId: exported.treeId };
  return report?.model ? saved : null;
}

async function save(source: TreeSource, format: TreeFile) {
  if (format !== 'png') return call('exports.save', { source, format });
  const { text, warnings } = await call('exports.drawing', source);
  const written = await call('exports.save', { source, format, picture: await paintPng(text) });
  return written && { ...written, warnings };
}
