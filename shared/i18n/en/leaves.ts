import { formatCount } from '../../formatting/numbers.ts';
import { counted, quote, quoteClass } from './phrases.ts';

export const leafProblems = {
  'no-such-row': ({ row }: { row: number }) =>
    `The table has no row ${formatCount(row)}. Pick one in the Data tab.`,
};

export const leaves = {
  table: 'Leaves as rules',
  rule: 'Rule',
  predicts: 'Predicts',
  chosenClass: 'Share and lift of',
  part: { all: 'All', training: 'Training', unseen: 'Unseen', validation: 'Validation' },
  figure: {
    rows: 'Rows',
    purity: 'Purity',
    share: 'Share',
    lift: 'Lift',
    mean: 'Mean',
    error: 'RMSE',
  },
  heading: (part: string, figure: string) => `${part}: ${figure}`,
  classKey: (label: string) =>
    `Purity: rows of the class that the leaf predicts. Share: rows of ${quoteClass(label)}. Lift: that share over the share among all rows.`,
  meanKey: 'RMSE is the typical distance of the leaf’s rows from its prediction.',
  unweighted: 'Each row counts once, whatever its weight.',
  shared: 'A row that C4.5 shares among branches counts in the leaf that gets most of it.',
  crossValidated:
    'This tree was grown on every row. Its folds scored other trees, so its own leaves have no unseen rows, and these figures flatter it.',
  trainingOnly: 'This tree was grown on every row, so these figures flatter it.',
  holdOut: (share: string) => `Hold out ${share} and regrow`,
  showInTree: (rule: string) => `${rule}\nClick to show this leaf in the tree.`,
  showRows: (count?: number) => `Show the ${count === undefined ? 'rows' : counted(count, 'row')}`,
  rowsTitle: (rule: string) => `Rows: ${rule}`,
  whichRows: 'Which rows',
  pathHint: 'Click a row’s number to see its path through the tree.',
  showPath: (row: string) => `Show the path of row ${row}`,
  export: 'Export as CSV',
  exported: (rows: number, fileName: string) => `Saved ${counted(rows, 'row')} to ${fileName}`,
  fileStem: (dataset: string, node: number) => `${dataset} node ${node}`,
  close: 'Close',
};

export const whatIf = {
  panel: 'What if',
  prediction: 'Prediction',
  probabilities: 'Probability of each class',
  predicted: (target: string) => `Predicted ${target}:`,
  because: (rule: string, rows: string) => `${rule} (${rows} in training)`,
  byWeight: 'Probabilities and means follow the weights.',
  shared:
    'A value on the way is missing, so C4.5 blends every branch there. The heaviest path is lit.',
  ofRow: (row: string) => `Values of row ${row}`,
  changedRow: (row: string) => `Row ${row}, changed`,
  hint: 'Change any value. Only the columns that the tree splits on are here; those on the path are marked.',
  noSplits: 'The tree has no split, so it gives every row the same answer.',
  reset: 'Reset',
  clear: 'Clear',
  missing: 'missing',
  onPath: 'On the path',
  expected: { number: 'Type a number, such as 12.5', date: 'Type a date, such as 2024-03-31' },
  mend: (column: string) => `No prediction until ${quote(column)} can be read.`,
};

export const teaching = {
  panel: 'This step',
  steps: 'Steps of the growth',
  first: 'First split',
  previous: 'Previous split',
  next: 'Next split',
  last: 'Last split',
  position: (step: number, count: number) => `Split ${step} of ${count}`,
  order: 'Splits are replayed with the greatest drop in impurity first. Pruned ones are left out.',
  onlyFirst: (count: number) => `Only the first ${count} are shown.`,
  noSplits: 'Nothing to step through',
  noSplitsHint: 'This tree is a single leaf. Split it, or allow it to grow.',
  contest: 'The best columns here',
  bestSplit: 'Its best split',
  workOut: 'Work out the gain',
  calculator: 'Impurity calculator',
  calculatorHint: 'Type how many rows of each class go down each branch.',
  withTree: 'With a tree, this tab also compares Gini and entropy on your own data.',
  growTree: 'Grow a tree',
  counts: 'Class counts',
  className: (position: number) => `Class ${String.fromCodePoint(65 + position)}`,
  branchName: (position: number) => `Branch ${position + 1}`,
  cell: (branch: string, label: string) => `${branch}, ${label}`,
  total: 'Total',
  classes: 'Classes',
  branches: 'Branches',
  badCount: 'A count is a number from 0 to a trillion. Correct the marked cell.',
  noCounts: 'Type a count above 0 to begin.',
};
