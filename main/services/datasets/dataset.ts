import { setImmediate } from 'node:timers/promises';
import { noSuchColumn, type Column, type Table } from '#main/engine/data/table.ts';
import type { ColumnProfile, Dataset, SampleKey } from '#shared/model/dataset.ts';
import { withType, type TypedColumn } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import type { Context, Handler } from '../context.ts';
import { columnCacheOf } from './column-cache.ts';

type AsImported = Pick<Dataset, 'format' | 'reading' | 'warnings' | 'columns' | 'credit'>;

/** What the workspace keeps of a dataset, beside its columns and its source. */
export interface Description extends AsImported {
  sourceSize: number;
  sample?: SampleKey;
  /** The present type of each column whose type was changed after the import. */
  retyped?: TypedColumn[];
  /** Those columns in every other type that they have had. */
  versions?: ColumnVersion[];
}

export interface ColumnVersion {
  /** In the store, where versions follow the imported columns. */
  position: number;
  profile: ColumnProfile;
  warnings: Warning[];
}

/** With its present types, or with those of the tree whose `retyped` is given. */
export function getDataset(
  { workspace }: Pick<Context, 'workspace'>,
  id: number,
  retyped?: TypedColumn[],
): Dataset {
  const { name, rows, fileName, sha256, description } = workspace.datasets.get<Description>(id);
  const { format, reading, warnings, columns, credit } = description;
  const dataset = { id, name, rows, fileName, sha256, format, reading, warnings, columns, credit };
  return [...versionsInUse(description, retyped).values()].reduce(withVersion, dataset);
}

/** By column name. A column that has none is as it was imported. */
function versionsInUse(
  description: Description,
  retyped = description.retyped ?? [],
): Map<string, ColumnVersion> {
  const types = new Map(retyped.map(({ name, type }) => [name, type]));
  const { versions = [] } = description;
  const inUse = versions.filter(({ profile }) => types.get(profile.name) === profile.type);
  return new Map(inUse.map((version) => [version.profile.name, version]));
}

function withVersion(dataset: Dataset, { profile, warnings }: ColumnVersion): Dataset {
  const { name, type } = profile;
  return {
    ...dataset,
    columns: dataset.columns.map((column) => (column.name === name ? profile : column)),
    warnings: [...dataset.warnings.filter((warning) => !isAbout(warning, name)), ...warnings],
    reading: { ...dataset.reading, types: withType(dataset.reading.types, { name, type }) },
  };
}

export function isAbout({ params }: Warning, column: string): boolean {
  return 'column' in params && params.column === column;
}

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

export const deleteDataset: Handler<'datasets.delete'> = ({ id }, { workspace }) => {
  columnCacheOf(workspace).forget(id);
  workspace.trash.put({ kind: 'dataset', id });
};
