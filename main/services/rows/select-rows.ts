import type { RowSource, Selection } from '#shared/model/rows.ts';
import { InputError } from '#shared/problem.ts';
import { getCell } from '../comparison/get-answers.ts';
import type { Context } from '../context.ts';
import type { Description } from '../datasets/get-dataset.ts';
import { loadTable } from '../datasets/load-table.ts';
import { LastKept } from '../last-kept.ts';
import { getExperiment, getTree } from '../trees/get-tree.ts';

const LISTS_KEPT = 6;

const kept = new LastKept<Uint32Array>(LISTS_KEPT);

/** A source's rows, in shared memory. Null is every row, as in the file. */
export async function selectRows(
  context: Context,
  id: number,
  { selection, sort }: RowSource = {},
): Promise<Uint32Array | null> {
  if (!sort) {
    return selection
      ? remember(context, id, { selection }, () => select(context, id, selection))
      : null;
  }
  return remember(context, id, { selection, sort }, async () => {
    const rows = await selectRows(context, id, { selection });
    const table = await loadTable(context, id, [sort.column]);
    return context.run('orderRows', { table, rows, descending: sort.descending });
  });
}

/** The table rows at a run of places in a source, cut short at its end. */
export async function rowsOfPage(
  context: Context,
  page: { id: number; source?: RowSource; firstRow: number; rowCount: number },
  tableRows: number,
): Promise<number[]> {
  const rows = await selectRows(context, page.id, page.source);
  const length = Math.min(page.rowCount, (rows?.length ?? tableRows) - page.firstRow);
  return Array.from(
    { length },
    (_, offset) => rows?.[page.firstRow + offset] ?? page.firstRow + offset,
  );
}

async function select(context: Context, id: number, selection: Selection): Promise<Uint32Array> {
  if (selection.kind === 'cell')
    return context.run('cellRows', await getCell(context, selection, id));
  if (selection.kind === 'node') {
    const { treeId, revision, node, part } = selection;
    const grown = await getTree(context, treeId);
    const { model } = grown;
    if (grown.datasetId !== id || grown.revision !== revision || node >= model.tree.size)
      throw new InputError('no-such-node', {});
    const experiment = await getExperiment(context, grown);
    const isTestOpen = grown.test?.state === 'opened';
    return context.run('rowsUnder', { experiment, model, node, part, isTestOpen });
  }
  const { where } = selection;
  const table = await loadTable(
    context,
    id,
    where.map(({ column }) => column),
  );
  return context.run('filterRows', { table, where });
}

async function remember(
  { workspace }: Context,
  id: number,
  source: RowSource,
  find: () => Promise<Uint32Array>,
): Promise<Uint32Array> {
  const { retyped } = workspace.datasets.get<Description>(id).description;
  const key = JSON.stringify([id, source, retyped]);
  return kept.keep(workspace, key, kept.get(workspace, key) ?? (await find()));
}
