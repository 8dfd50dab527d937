import type { Handler } from '../context.ts';
import { getDataset } from '../datasets/get-dataset.ts';
import { loadTable } from '../datasets/load-table.ts';

export const scoreColumns: Handler<'scores.columns'> = async ({ datasetId, ...names }, context) => {
  const table = await loadTable(
    context,
    datasetId,
    [names.actual, names.predicted, names.score ?? []].flat(),
  );
  const { keepCase } = getDataset(context, datasetId).reading;
  return context.run('scoreColumns', { table, pair: { ...names, keepCase } });
};
