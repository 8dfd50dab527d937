import type { TableBytes } from '#main/jobs/read-job.ts';
import type { Origin } from '#shared/contract/imports.ts';
import type { Context } from '../context.ts';
import type { Description } from '../datasets/get-dataset.ts';

export async function bytesOf(context: Context, origin: Origin): Promise<TableBytes> {
  if ('token' in origin) return { path: context.files.pathOf(origin.token) };
  if ('pasted' in origin) return { text: origin.pasted };
  const { datasets } = context.workspace;
  const { sourceSize } = datasets.get<Description>(origin.datasetId).description;
  return { compressed: await datasets.readSource(origin.datasetId, context), size: sourceSize };
}
