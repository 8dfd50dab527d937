import type { workspaceChannels } from '#shared/contract/workspace.ts';
import type { Handlers } from '../context.ts';

export const workspaceHandlers: Handlers<keyof typeof workspaceChannels> = {
  'workspace.get': (_, { workspaces }) => workspaces.state(),
  'workspace.ask': ({ to }, { workspaces }) => workspaces[to](),
  'trash.list': (_, { workspace }) => workspace.trash.list(),
  'trash.restore': (item, { workspace }) => workspace.trash.restore(item),
  'trash.empty': (_, { workspace }) => workspace.trash.empty(),
};
