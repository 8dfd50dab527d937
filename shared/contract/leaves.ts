import { z } from 'zod';
import { entrySchema, type Answer, type Entry, type TreeTotals } from '../model/leaves.ts';
import { channel, id } from './channel.ts';

const oneTree = z.strictObject({ treeId: id });
const position = z.int().nonnegative();

export const leafChannels = {
  'leaves.totals': channel(oneTree.extend({ label: position })).returns<TreeTotals>(),
  /** A row's values in the columns that the tree splits on. Unset: its first training row. */
  'leaves.case': channel(oneTree.extend({ row: position.optional() })).returns<{
    row: number;
    entries: Entry[];
  }>(),
  'leaves.answer': channel(oneTree.extend({ entries: z.array(entrySchema) })).returns<Answer>(),
};
