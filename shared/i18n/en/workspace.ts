import { DAYS_IN_TRASH, type DeletedItem } from '../../model/workspace.ts';
import { counted, quote } from './phrases.ts';

const moment = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const WAY_BACK = `You can restore it from Recently deleted for ${DAYS_IN_TRASH} days.`;

function describe({ kind, trees, dataset }: DeletedItem): string {
  if (dataset !== null) return `Tree of ${dataset}`;
  if (kind === 'report') return 'Report';
  return trees === 0 ? 'Dataset' : `Dataset with ${counted(trees, 'tree')}`;
}

export const workspace = {
  firstName: 'My workspace',
  windowTitle: (name: string) => `${name} – Coppice`,
  copySaved: (fileName: string) => `Saved a copy as ${quote(fileName)}`,
  dialogs: {
    fileKind: 'Coppice workspaces',
    open: 'Open a workspace',
    create: 'New workspace',
    newName: 'Untitled',
    saveCopy: 'Save a copy of the workspace',
  },
  unopened: {
    title: (name: string) => `${quote(name)} could not be opened`,
    choose: 'Open another workspace…',
    create: 'Start a new workspace…',
  },
  deleting: {
    dataset: (trees: number) =>
      `${trees === 0 ? 'It has no trees' : `Its ${counted(trees, 'tree goes', 'trees go')} with it`}. Saved reports and the original file are kept. ${WAY_BACK}`,
    tree: `Its dataset and the reports saved from it are kept. ${WAY_BACK}`,
    report: `Its tree and its data are kept. ${WAY_BACK}`,
    done: (name: string) => `Deleted ${quote(name)}`,
    undo: 'Undo',
  },
  trash: {
    title: 'Recently deleted',
    kept: `These are kept for ${DAYS_IN_TRASH} days, and then removed for good.`,
    detail: (item: DeletedItem) => `${describe(item)} · ${moment.format(new Date(item.deletedAt))}`,
    restore: 'Restore',
    restoreNamed: (name: string) => `Restore ${name}`,
    close: 'Close',
    empty: 'Remove all for good…',
    emptyTitle: (count: number) => `Remove ${counted(count, 'item')} for good?`,
    emptyWarning: 'This frees their space on the disk, and cannot be undone.',
    emptyConfirm: 'Remove for good',
  },
};
