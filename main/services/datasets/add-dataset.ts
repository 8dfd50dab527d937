import type { ReadOrder } from '#main/jobs/read-job.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { Context } from '../context.ts';
import { getDataset, type Description } from './get-dataset.ts';

type Identity = Pick<Dataset, 'name' | 'fileName'> & Pick<Description, 'credit' | 'sample'>;

/** Nothing is written until the whole table has been read. */
export async function addDataset(
  context: Context,
  order: ReadOrder,
  { name, fileName, credit, sample }: Identity,
): Promise<Dataset> {
  const { table, sha256, source, reading, format, warnings, profiles } = await context.run(
    'read',
    order,
  );
  const description: Description = {
    reading,
    format,
    warnings,
    columns: profiles,
    credit,
    sample,
    sourceSize: source.size,
  };
  const dataset = { name, fileName, sha256, description, table, source: source.compressed };
  return getDataset(context, await context.workspace.datasets.add(dataset, context));
}
