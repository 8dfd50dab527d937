import type { rowChannels } from '#shared/contract/rows.ts';
import type { Handler, Handlers } from '../context.ts';
import { getDataset } from '../datasets/get-dataset.ts';
import { loadTable } from '../datasets/load-table.ts';
import { exportRows } from './export-rows.ts';
import { rowsOfPage, selectRows } from './select-rows.ts';

const profileColumns: Handler<'rows.profiles'> = async (request, context) => {
  const { id, firstColumn, columnCount, selection, against } = request;
  const profiles = getDataset(context, id).columns.slice(firstColumn, firstColumn + columnCount);
  const names = profiles.map(({ name }) => name);
  const table = await loadTable(context, id, against ? [...names, against.target] : names);
  const rows = await selectRows(context, id, { selection });
  return context.run('profileRows', { table, profiles, rows, against });
};

export const rowHandlers: Handlers<keyof typeof rowChannels> = {
  'rows.count': async ({ id, source }, context) =>
    (await selectRows(context, id, source))?.length ?? context.workspace.datasets.get(id).rows,
  'rows.numbers': (page, context) =>
    rowsOfPage(context, page, context.workspace.datasets.get(page.id).rows),
  'rows.profiles': profileColumns,
  'rows.export': exportRows,
  'rows.levels': async ({ id, column, search }, context) => {
    const { columns } = await loadTable(context, id, [column]);
    return context.run('searchLevels', { column: columns[0], search });
  },
};
