import { z } from 'zod';
import type { GrownTree } from '../model/grown-tree.ts';
import type { SearchResult } from '../model/search.ts';
import { treeSettingsSchema } from '../model/settings.ts';
import { channel, id } from './channel.ts';

const searchOrderSchema = treeSettingsSchema.pick({
  maxLeaves: true,
  maxDepth: true,
  objective: true,
  positive: true,
  budget: true,
});

export type SearchOrder = z.infer<typeof searchOrderSchema>;

export const searchChannels = {
  /** Searches on a tree's rows and columns, around its locked splits. Nothing is saved. */
  'search.run': channel(
    z.strictObject({ treeId: id, order: searchOrderSchema }),
  ).returns<SearchResult>(),
  /** That call's search, or else every one under way, ends with the best that it has. */
  'search.stop': channel(z.strictObject({ callId: z.string().optional() })).returns(),
  /** Saves what the last search from this tree found, as a new tree. */
  'search.keep': channel(z.strictObject({ treeId: id })).returns<GrownTree>(),
};
