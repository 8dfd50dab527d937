import type { Handlers } from '../context.ts';
import { getDataset, deleteDataset } from './dataset.ts';
import { listSamples, openSample } from './samples.ts';

export const datasetHandlers = {
  'datasets.list': (_, { workspace }) => workspace.datasets.list(),
  'datasets.get': ({ id, retyped }, context) => getDataset(context, id, retyped),
  'datasets.rename': ({ id, name }, { workspace }) => workspace.datasets.rename(id, name),
  'datasets.delete': deleteDataset,
  'samples.list': listSamples,
  'samples.open': openSample,
} satisfies Partial<Handlers>;
