import { z } from 'zod';
import type { Problem } from '../model/problems.ts';
import { ITEM_KINDS, type DeletedItem } from '../model/workspace.ts';
import { channel, id, nothing } from './channel.ts';

export const workspaceChannels = {
  'workspace.get': channel(nothing).returns<WorkspaceState>(),
  /** Returns at once. The page is loaded afresh on success, and hears of a failure by an event. */
  'workspace.ask': channel(z.strictObject({ to: z.enum(['create', 'choose', 'retry']) })).returns(),
  'trash.list': channel(nothing).returns<DeletedItem[]>(),
  'trash.restore': channel(z.strictObject({ kind: z.enum(ITEM_KINDS), id })).returns(),
  'trash.empty': channel(nothing).returns(),
};

export interface WorkspaceState {
  name: string;
  /** Why it could not be opened. */
  problem: Problem | null;
}
