import { z } from 'zod';
import type { Cell, Dataset, DatasetSummary } from '../model/dataset.ts';
import { typedColumnSchema } from '../model/reading.ts';
import { SAMPLE_KEYS, type Sample, type SampleStart } from '../model/sample.ts';
import { channel, id, name, nothing } from './channel.ts';
import { pageSchema } from './rows.ts';

export const datasetChannels = {
  'datasets.list': channel(nothing).returns<DatasetSummary[]>(),
  /** Given a tree's `retyped`, the dataset as that tree knows it. */
  'datasets.get': channel(
    z.strictObject({ id, retyped: z.array(typedColumnSchema).optional() }),
  ).returns<Dataset>(),
  /** Row by row, and cut short at the table's edges. */
  'datasets.page': channel(pageSchema).returns<Cell[][]>(),
  'datasets.rename': channel(z.strictObject({ id, name })).returns<void>(),
  'datasets.delete': channel(z.strictObject({ id })).returns<void>(),
  'samples.list': channel(nothing).returns<Sample[]>(),
  'samples.open': channel(z.strictObject({ key: z.enum(SAMPLE_KEYS) })).returns<{
    datasetId: number;
    start: SampleStart;
  }>(),
};
