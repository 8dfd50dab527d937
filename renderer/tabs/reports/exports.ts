import {
  Braces,
  FileCode,
  FileText,
  Hash,
  Sheet,
  Code,
  Database,
  Image as Picture,
  ListTree,
  Network,
  Package,
  Spline,
} from 'lucide-react';
import { call } from '#renderer/state/ipc.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { toast, type MenuAction, useText, wordError } from '#renderer/ui/index.ts';
import type { ExportSource, TreeSource } from '#shared/contract/reports.ts';
import { INK } from '#shared/drawing/ink.ts';
import { wordWarning } from '#shared/i18n/notices.ts';
import { REPORT_FORMATS } from '#shared/model/report.ts';
import { TREE_FILES, type TreeFile } from '#shared/model/tree-export.ts';
import { InputError } from '#shared/problem.ts';

const REPORT_ICONS = { pdf: FileText, html: FileCode, md: Hash, csv: Sheet, json: Braces };
const SHARPEST_SCALE = 2;
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 64_000_000;

/** One menu entry for each format. */
export function useExport(): (source: ExportSource) => MenuAction[] {
  const words = useText().reports.actions;
  const exporting = useAction('reports.export');
  return (source) =>
    REPORT_FORMATS.map((format) => ({
      label: words.exportAs[format],
      icon: REPORT_ICONS[format],
      onAction: () =>
        exporting.run({ source, format }, (written) => {
          if (written) toast(words.exported(written.fileName));
        }),
    }));
}

const TREE_ICONS = {
  rules: ListTree,
  sql: Database,
  python: Code,
  javascript: Code,
  dot: Network,
  svg: Spline,
  png: Picture,
  model: Package,
};

/** One menu entry for each form of the tree. None where what is exported has no tree. */
export function useTreeExports(exported: ExportSource | undefined): MenuAction[] {
  const text = useText();
  const source = useTreeSource(exported);
  if (!source) return [];
  return TREE_FILES.map((format, at) => ({
    label: text.treeExports.menu[format],
    icon: TREE_ICONS[format],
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

async function paintPng(svg: string): Promise<Uint8Array<ArrayBuffer>> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    SHARPEST_SCALE,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  const painter = canvas.getContext('2d');
  if (!painter) throw new InputError('picture-failed', {});
  painter.fillStyle = INK.paper;
  painter.fillRect(0, 0, canvas.width, canvas.height);
  painter.drawImage(image, 0, 0, canvas.width, canvas.height);
  const picture = await canvas.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await picture.arrayBuffer());
}
