import type { Dataset } from '#shared/model/dataset.ts';
import type { SampleKey } from '#shared/model/sample.ts';
import type { Context } from '../context.ts';

/** What the workspace keeps of a dataset, beside its columns and its source. */
export interface Description extends Pick<Dataset, 'reading' | 'warnings' | 'columns' | 'credit'> {
  sourceSize: number;
  sample?: SampleKey;
}

export function getDataset({ workspace }: Pick<Context, 'workspace'>, id: number): Dataset {
  const { name, rows, fileName, sha256, description } = workspace.datasets.get<Description>(id);
  const { reading, warnings, columns, credit } = description;
  return { id, name, rows, fileName, sha256, reading, warnings, columns, credit };
}
