import { isNumeric } from '#main/engine/data/table.ts';
import { usedFeatures } from '#main/engine/model/bind.ts';
import { cellAt } from '#main/ingest/table-cells.ts';
import type { leafChannels } from '#shared/contract/leaves.ts';
import { InputError } from '#shared/problem.ts';
import type { Handler, Handlers } from '../context.ts';
import { loadTable } from '../datasets/load-table.ts';
import { getExperiment, getTree } from '../trees/get-tree.ts';

const readCase: Handler<'leaves.case'> = async (request, context) => {
  const grown = await getTree(context, request.treeId);
  const row = request.row ?? (await getExperiment(context, grown)).scheme.grown[0];
  const names = usedFeatures(grown.model).map(({ name }) => name);
  const table = await loadTable(context, grown.datasetId, names, grown.settings.retyped ?? []);
  if (row >= table.rows) throw new InputError('no-such-row', { row: row + 1 });
  const entries = table.columns.flatMap((column) => {
    const cell = cellAt(column, row);
    if (cell === null) return [];
    return { column: column.name, value: isNumeric(column) ? column.values[row] : cell };
  });
  return { row, entries };
};

export const leafHandlers: Handlers<keyof typeof leafChannels> = {
  'leaves.totals': async ({ treeId, label }, context) => {
    const grown = await getTree(context, treeId);
    const experiment = await getExperiment(context, grown);
    return context.run('treeTotals', { experiment, model: grown.model, label });
  },
  'leaves.case': readCase,
  'leaves.answer': async ({ treeId, entries }, context) =>
    context.run('answerCase', { model: (await getTree(context, treeId)).model, entries }),
};
