import type { datasetChannels } from '#shared/contract/datasets.ts';
import type { Handlers } from '../context.ts';
import { deleteDataset } from './delete-dataset.ts';
import { getDataset } from './get-dataset.ts';
import { readPage } from './read-page.ts';
import { listSamples, openSample } from './samples.ts';

export const datasetHandlers: Handlers<keyof typeof datasetChannels> = {
  'datasets.list': (_, { workspace }) => workspace.datasets.list(),
  'datasets.get': ({ id, retyped }, context) => getDataset(context, id, retyped),
  'datasets.page': readPage,
  'datasets.rename': ({ id, name }, { workspace }) => workspace.datasets.rename(id, name),
  'datasets.delete': deleteDataset,
  'samples.list': listSamples,
  'samples.open': openSample,
};
