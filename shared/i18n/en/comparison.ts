import { counted, quote, quoteClass } from './phrases.ts';

export const comparison = {
  tab: 'Compare trees',
  title: 'Trees on the same rows',
  lead: (score: string, rows: string, tree: string) =>
    `${score} on ${rows}. Each ticked tree is scored on the very rows that score ${quote(tree)}.`,
  tree: 'Tree',
  method: 'Method',
  leaves: 'Leaves',
  depth: 'Depth',
  difference: 'Difference',
  interval: '95% interval',
  verdict: 'Verdict',
  open: 'The open tree',
  edited: 'edited by hand',
  working: 'Scoring…',
  verdicts: {
    better: 'Better',
    worse: 'Worse',
    unclear: 'Too close to call',
    same: 'Same answers',
    unfair: 'Not comparable',
  },
  range: (low: string, high: string) => `${low} to ${high}`,
  findings: {
    better: (rival: string, tree: string) =>
      `${quote(rival)} is better than ${quote(tree)}, by more than the luck of these rows explains.`,
    worse: (rival: string, tree: string) =>
      `${quote(rival)} is worse than ${quote(tree)}, by more than the luck of these rows explains.`,
    unclear: (rival: string, tree: string) =>
      `These rows cannot tell ${quote(rival)} from ${quote(tree)}.`,
    same: (rival: string, tree: string) =>
      `${quote(rival)} and ${quote(tree)} give the same answer for every row.`,
  },
  differing: (rows: number) => `They answer differently on ${counted(rows, 'row')}.`,
  simpler: (tree: string) => `${quote(tree)} is the simpler.`,
  regrown: 'Its settings were grown again on these rows, so its score may differ from its own.',
  steered: 'These rows steered edits by hand, which flatters an edited tree.',
  obstacles: {
    'other-task': 'One tree predicts classes and the other amounts, so they share no score.',
    'other-rows': 'It stands on other rows. Give both trees the same filters and weight column.',
    'other-classes': 'It predicts other classes. Cut or merge the target alike in both trees.',
    'edited-on-other-rows':
      'It was edited by hand with other validation rows, and edits cannot be repeated on these. Open that tree and compare from there.',
    'edited-on-all-rows': 'It was edited by hand with all rows in view, so no row is unseen by it.',
  },
  note: 'The difference is a tree’s score minus the open tree’s, paired row by row. The interval covers the luck of which rows were scored, not of which rows grew the trees. Among many trees, one may win by chance. Sizes are of the saved trees.',
  alone: {
    title: 'No other tree to compare',
    description: (target: string) =>
      `Add another tree that predicts ${quote(target)}, or duplicate this one and change a setting.`,
  },
  unscored: {
    title: 'This tree has no unseen rows',
    description: 'Trees are compared on unseen rows. Choose folds or a hold-out under Score on.',
  },
  automaticTrees: 'Both are automatic trees, grown from the settings without your edits.',
  automaticCurve: 'The curve is of the automatic tree, without your edits.',
};

export const matrixCells = {
  show: 'Show as',
  measures: { counts: 'Counts', row: '% of row', column: '% of column' },
  captions: {
    row: 'Per cent of each actual class: the diagonal is recall',
    column: 'Per cent of each predicted class: the diagonal is precision',
  },
  hint: 'Choose a cell to see its rows.',
  leaves: 'The leaves they fell in',
  all: 'All leaves',
  answers: (label: string) => `Answers ${quoteClass(label)}`,
  more: (leaves: number) => `${counted(leaves, 'more leaf', 'more leaves')} with fewer rows`,
  showLeaf: 'Show in the tree',
  pooledFolds:
    'Each row was predicted by its own fold’s tree. The leaves are the final tree’s, which grew on all rows and may answer otherwise.',
  sharedRows: 'A row that reaches several leaves counts in the one that gets most of it.',
  fileStem: (dataset: string) => `${dataset} matrix cell`,
};
