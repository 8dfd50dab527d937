import type { Warning } from '#shared/i18n/notices.ts';
import type { ColumnProfile, Dataset } from '#shared/model/dataset.ts';
import type { TypedColumn } from '#shared/model/reading.ts';
import type { SampleKey } from '#shared/model/sample.ts';
import type { Context } from '../context.ts';

/** What the workspace keeps of a dataset, beside its columns and its source. */
export interface Description extends Pick<
  Dataset,
  'reading' | 'format' | 'warnings' | 'columns' | 'credit'
> {
  sourceSize: number;
  sample?: SampleKey;
  /** The present type of each column whose type was changed after the import. */
  retyped?: TypedColumn[];
  /** Those columns in every type that they have had. */
  versions?: ColumnVersion[];
}

export interface ColumnVersion {
  /** In the store, where later versions follow the imported columns. */
  position: number;
  profile: ColumnProfile;
  warnings: Warning[];
}

export function getDataset({ workspace }: Pick<Context, 'workspace'>, id: number): Dataset {
  const { name, rows, fileName, sha256, description } = workspace.datasets.get<Description>(id);
  const { reading, format, warnings, columns, credit } = description;
  return { id, name, rows, fileName, sha256, reading, format, warnings, columns, credit };
}
