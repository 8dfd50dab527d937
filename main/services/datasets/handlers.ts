import type { datasetChannels } from '#shared/contract/datasets.ts';
import type { Handler, Handlers } from '../context.ts';
import { columnCacheOf } from './column-cache.ts';
import { getDataset } from './dataset.ts';
import { listSamples, openSample } from './samples.ts';

export const deleteDataset: Handler<'datasets.delete'> = ({ id }, { workspace }) => {
  columnCacheOf(workspace).forget(id);
  workspace.trash.put({ kind: 'dataset', id });
};

export const datasetHandlers: Handlers<Exclude<keyof typeof datasetChannels, 'datasets.page'>> = {
  'datasets.list': (_, { workspace }) => workspace.datasets.list(),
  'datasets.get': ({ id, retyped }, context) => getDataset(context, id, retyped),
  'datasets.rename': ({ id, name }, { workspace }) => workspace.datasets.rename(id, name),
  'datasets.delete': deleteDataset,
  'samples.list': listSamples,
  'samples.open': openSample,
};
