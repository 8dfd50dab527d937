import type { TreeExport } from '#main/export/tree/export-tree.ts';
import type { Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import type { ExportOptions } from './options/commands.ts';

/** Loaded on demand, so that all else starts without the drawing code. */
export async function renderTree(request: TreeExport) {
  return (await import('#main/export/tree/export-tree.ts')).exportTree(request);
}

export async function exportModel(model: Model, { format, table, out }: ExportOptions) {
  if (table !== undefined && format !== 'sql') throw new InputError('table-without-sql', {});
  const { text, warnings } = await renderTree({ model, format, table });
  const files = out === undefined ? [] : [{ path: out, text: `${text}\n` }];
  return { json: () => ({ format, text }), warnings, files };
}
