import { counted, quote, quoteClass } from './phrases.ts';

export const app = {
  product: 'Coppice',
  viewsLabel: 'Views',
  views: {
    data: 'Data',
    tree: 'Tree',
    impurity: 'Impurity',
    evaluation: 'Evaluation',
    reports: 'Reports',
  },

  workspace: 'Workspace',
  datasets: 'Datasets',
  openFile: 'Open a file',
  samples: 'Samples',
  treesOf: (dataset: string) => `Trees of ${dataset}`,
  scoresAreUnseen: 'Scored on unseen rows',
  notScored: 'not scored',
  newTree: 'New tree',
  duplicate: 'Duplicate',
  copyOf: (name: string) => `Copy of ${name}`,
  actionsFor: (name: string) => `Actions for ${name}`,
  renameTitle: (name: string) => `Rename ${quote(name)}`,
  deleteTitle: (name: string) => `Delete ${quote(name)}?`,

  headline: 'Score',
  scoreName: { classification: 'Macro F1', regression: 'R²' },
  scoreOn: (score: string, rows: string) => `${score} on ${rows}`,
  classBaseline: (label: string, score: string) =>
    `Always answering ${quoteClass(label)} scores ${score}`,
  meanBaseline: (rmse: string, baseline: string) =>
    `RMSE ${rmse}, against ${baseline} for always answering the mean`,
  flattering: 'The tree has seen these rows, so expect less on new ones',
  warningCount: (count: number) => counted(count, 'warning'),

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
