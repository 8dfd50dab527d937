import type { Handler } from '../context.ts';
import { addDataset, unusedName } from './add-dataset.ts';
import { deleteDataset } from './delete-dataset.ts';
import type { Description } from './get-dataset.ts';

export const rereadDataset: Handler<'datasets.reread'> = async ({ id, reading }, context) => {
  const { datasets, trees } = context.workspace;
  const { name, fileName, description } = datasets.get<Description>(id);
  const hasTrees = (): boolean => trees.list(id).length > 0;
  const from = { gzipped: await datasets.readSource(id, context), size: description.sourceSize };
  const dataset = await addDataset(
    context,
    { from, reading },
    { name: hasTrees() ? unusedName(context, name) : name, fileName, credit: description.credit },
  );
  if (!hasTrees()) await deleteDataset({ id }, context);
  return dataset;
};
