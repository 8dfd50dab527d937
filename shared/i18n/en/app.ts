import { counted } from './phrases.ts';

export const app = {
  cancel: 'Cancel',
  cancelled: 'Cancelled',
  dismiss: 'Dismiss',
  rename: 'Rename',
  delete: 'Delete',
  name: 'Name',
  working: 'Working',
  failed: 'That did not work',
  tryAgain: 'Try again',
  noMatches: 'Nothing matches',
  classes: 'Classes',
  classCount: (count: number) => counted(count, 'class', 'classes'),
  showAs: 'Show as',
  forms: { chart: 'Chart', table: 'Table' },
};
