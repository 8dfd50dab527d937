import type { Handler } from '../context.ts';
import { columnCacheOf } from './column-cache.ts';

export const deleteDataset: Handler<'datasets.delete'> = ({ id }, { workspace }) => {
  columnCacheOf(workspace).forget(id);
  workspace.trash.put({ kind: 'dataset', id });
};
