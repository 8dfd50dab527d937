import type { Direction } from '#main/store/history-store.ts';
import type { editChannels } from '#shared/contract/edits.ts';
import type { Handler, Handlers } from '../context.ts';
import { getTree } from '../trees/get-tree.ts';
import { followingTarget } from '../trees/save-tree.ts';
import { editTree, openTest, setAside } from './edit-tree.ts';
import { previewSplit } from './preview-split.ts';

function stepping(direction: Direction): Handler<'edits.undo'> & Handler<'edits.redo'> {
  return ({ treeId }, context) => {
    followingTarget(context, treeId, () => context.workspace.history.step(treeId, direction));
    return getTree(context, treeId);
  };
}

export const editHandlers: Handlers<keyof typeof editChannels> = {
  'edits.setAside': setAside,
  'edits.apply': editTree,
  'edits.preview': previewSplit,
  'edits.undo': stepping('undo'),
  'edits.redo': stepping('redo'),
  'edits.openTest': openTest,
};
