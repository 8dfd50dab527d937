import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  SAMPLE_KEYS,
  type Sample,
  type SampleKey,
  type SampleStart,
} from '#shared/model/dataset.ts';
import { type Handlers, type Handler, spokenText } from '../context.ts';
import { unusedDatasetName } from '../unused-names.ts';
import { getDataset, deleteDataset, type Description } from './dataset.ts';
import { addDataset } from './importing.ts';

const SCORED: SampleStart = { view: 'evaluation', actual: 'actual', predicted: 'predicted' };

const STARTS: Record<SampleKey, SampleStart> = {
  penguins: { view: 'tree', settings: { target: 'Species' } },
  countries: {
    view: 'tree',
    settings: { target: 'life_expectancy', features: ['income_per_person', 'region'], maxDepth: 3 },
  },
  exam: {
    view: 'impurity',
    settings: {
      target: 'result',
      criterion: 'gini',
      classWeight: 'none',
      prune: 'none',
      maxDepth: 2,
    },
  },
  'play-tennis': { view: 'tree', settings: { target: 'play', algorithm: 'id3' } },
  'four-classes': SCORED,
  'one-in-a-hundred': SCORED,
};

const listSamples = (): Sample[] => SAMPLE_KEYS.map((key) => ({ key, start: STARTS[key] }));

/** A sample that is already in the workspace is not added again, unless its rows have changed since. */
const openSample: Handler<'samples.open'> = async ({ key }, context) => {
  const { datasets } = context.workspace;
  const fileName = `${key}.csv`;
  const path = join(context.desktop.resourcesFolder, 'samples', fileName);
  const { credit } = spokenText().data.samples[key];
  const sha256 = createHash('sha256')
    .update(await readFile(path))
    .digest('hex');
  const isSample = (entry: { id: number }): boolean => {
    const stored = datasets.get<Description>(entry.id);
    return stored.description.sample === key && stored.sha256 === sha256;
  };
  const { id } =
    datasets.list().find(isSample) ??
    (await addDataset(
      context,
      { from: { path }, reading: { header: true } },
      { name: unusedDatasetName(context, key), fileName, credit, sample: key },
    ));
  return { datasetId: id, start: STARTS[key] };
};

export const datasetHandlers = {
  'datasets.list': (_, { workspace }) => workspace.datasets.list(),
  'datasets.get': ({ id, retyped }, context) => getDataset(context, id, retyped),
  'datasets.rename': ({ id, name }, { workspace }) => workspace.datasets.rename(id, name),
  'datasets.delete': deleteDataset,
  'samples.list': listSamples,
  'samples.open': openSample,
} satisfies Partial<Handlers>;
