import { z } from 'zod';
import type { CellLeaf, Comparison } from '../model/comparison.ts';
import { matrixCellSchema } from '../model/rows.ts';
import { channel, id } from './channel.ts';

export const comparisonChannels = {
  /** Scores a rival on a tree's own folds. */
  'trees.compare': channel(z.strictObject({ treeId: id, rivalId: id })).returns<Comparison>(),
  'matrix.leaves': channel(matrixCellSchema).returns<CellLeaf[]>(),
};
