import { parse } from 'node:path';
import type { Handler } from '../context.ts';
import { addDataset, unusedName } from './add-dataset.ts';

export const importFile: Handler<'datasets.import'> = ({ token, reading }, context) => {
  const path = context.files.pathOf(token);
  const { name, base } = parse(path);
  const identity = { name: unusedName(context, name), fileName: base };
  return addDataset(context, { from: { path }, reading }, identity);
};
