import { basename, parse } from 'node:path';
import { spokenText } from '../app/language.ts';
import type { Handler } from '../context.ts';
import { addDataset } from '../datasets/add-dataset.ts';
import { deleteDataset } from '../datasets/delete-dataset.ts';
import type { Description } from '../datasets/get-dataset.ts';
import { unusedDatasetName } from '../unused-names.ts';
import { bytesOf } from './bytes-of.ts';

export const importFile: Handler<'datasets.import'> = ({ token, reading }, context) => {
  const path = context.files.pathOf(token);
  const fileName = basename(path);
  const name = unusedDatasetName(context, parse(fileName.replace(/\.gz$/i, '')).name);
  return addDataset(context, { from: { path }, reading }, { name, fileName });
};

export const importPasted: Handler<'datasets.paste'> = ({ pasted, reading }, context) => {
  const fileName = spokenText().importing.pasted;
  const name = unusedDatasetName(context, fileName);
  return addDataset(context, { from: { text: pasted }, reading }, { name, fileName });
};

export const rereadDataset: Handler<'datasets.reread'> = async (request, context) => {
  const { datasetId: id, reading } = request;
  const { datasets, trees } = context.workspace;
  const { name, fileName, description } = datasets.get<Description>(id);
  const hasTrees = (): boolean => trees.list(id).length > 0;
  const dataset = await addDataset(
    context,
    { from: await bytesOf(context, request), reading },
    {
      name: hasTrees() ? unusedDatasetName(context, name) : name,
      fileName,
      credit: description.credit,
    },
  );
  if (!hasTrees()) await deleteDataset({ id }, context);
  return dataset;
};
