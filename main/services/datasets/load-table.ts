import { setImmediate } from 'node:timers/promises';
import { noSuchColumn, type Column, type Table } from '#main/engine/data/table.ts';
import type { TypedColumn } from '#shared/model/reading.ts';
import type { Context } from '../context.ts';
import { columnCacheOf } from './column-cache.ts';
import { getDataset, versionsInUse, type Description } from './get-dataset.ts';

type Loading = Pick<Context, 'workspace' | 'signal' | 'onProgress'>;

/** The named columns, or all of them, in the dataset's own order. `retyped` is a tree's, if any. */
export async function loadTable(
  context: Loading,
  datasetId: number,
  columnNames?: readonly string[],
  retyped?: TypedColumn[],
): Promise<Table> {
  const { rows, columns } = getDataset(context, datasetId);
  const names = columns.map(({ name }) => name);
  const present = new Set(names);
  const wanted = new Set(columnNames?.map((name) => name.normalize()) ?? names);
  for (const name of wanted) if (!present.has(name)) throw noSuchColumn(name, names);
  const positions = names.flatMap((name, position) => (wanted.has(name) ? [position] : []));
  return { rows, columns: await loadColumns(context, datasetId, positions, retyped) };
}

export async function loadColumns(
  { workspace, signal, onProgress }: Loading,
  datasetId: number,
  positions: number[],
  retyped?: TypedColumn[],
): Promise<Column[]> {
  const { description } = workspace.datasets.get<Description>(datasetId);
  const versions = versionsInUse(description, retyped);
  const cache = columnCacheOf(workspace);
  const columns: Column[] = [];
  for (const imported of positions) {
    const position = versions.get(description.columns[imported].name)?.position ?? imported;
    signal.throwIfAborted();
    if (!cache.has(datasetId, position)) {
      onProgress({ phase: 'loading', fraction: columns.length / positions.length });
      // Thousands of small columns would otherwise be read without a turn of the event loop.
      await setImmediate();
    }
    columns.push(await cache.get(datasetId, position));
  }
  return columns;
}
