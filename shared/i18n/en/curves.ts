import { formatCount, formatNumber, formatScore } from '../../formatting/numbers.ts';

import { counted, listed, quote, quoteClass } from './phrases.ts';

export const curves = {
  page: 'Curves and threshold',
  positive: 'Positive class',
  scoreColumn: 'Score column',
  noScoreColumn: 'None',
  subject: (label: string, rows: string) => `${quoteClass(label)} against the rest, on ${rows}`,
  charts: {
    precisionRecall: { title: 'Precision and recall', x: 'Recall', y: 'Precision' },
    roc: { title: 'ROC', x: 'False positive rate', y: 'True positive rate' },
    gains: { title: 'Gains', x: 'Share of rows, highest score first', y: 'Positives found' },
    lift: { title: 'Lift', x: 'Share of rows, highest score first', y: 'Lift' },
    calibration: { title: 'Calibration', x: 'Mean score', y: 'Share positive' },
  },
  averagePrecision: (area: number, chance: number) =>
    `Average precision ${formatScore(area)}; chance ${formatScore(chance)}.`,
  rocArea: (area: number) => `Area ${formatScore(area)}; chance (dashed) 0.500.`,
  meaning: {
    gains: 'What acting on the top rows finds.',
    lift: 'How many times better than chance.',
    calibration: 'True scores lie on the dashed line.',
  },
  rows: 'Rows',
  threshold: 'Threshold',
  atLeast: (label: string) => `Threshold for ${quoteClass(label)}`,
  matrix: 'Confusion matrix at this threshold',
  corner: 'Actual ↓ Predicted →',
  rest: 'The rest',
  f1Of: (label: string) => `F1 of ${quoteClass(label)}`,
  precision: 'Precision',
  recall: 'Recall',
  cost: 'Total cost',
  falsePositive: 'False positive cost',
  falseNegative: 'False negative cost',
  saved: 'The tree’s decision rule',
  perFold: 'Each fold chose its own, so the Scores page can differ from the slider.',
  bestF1: 'Best F1',
  lowestCost: 'Lowest cost',
  useSlider: (share: number) => `Use ${formatNumber(share)}`,
  remove: 'Remove',
  honesty:
    'Best F1 and Lowest cost choose inside the training rows. A threshold picked on the slider has seen these rows, so its score flatters it.',
  empty: {
    title: 'No curves to draw',
    amounts: 'Curves are for classes, and this tree predicts a number.',
    unscored: 'Curves need unseen rows. Score the tree on folds or a hold-out.',
    oneSided: 'The scored rows must hold both the positive class and another.',
  },
  typed: {
    source: 'Typed matrix',
    title: 'Type a confusion matrix',
    invitation: 'Enter how many rows fell in each cell, from any model or paper.',
    classes: 'Classes',
    className: (position: number) => `Class ${position}`,
    nameOf: (position: number) => `Name of class ${position}`,
    cell: (actual: string, predicted: string) => `Actual ${actual}, predicted ${predicted}`,
    rows: (count: number) => `${counted(count, 'row')} (typed by hand)`,
  },
};

export const curveProblems = {
  'positive-needs-classes': (p: { column: string }) =>
    `${quote(p.column)} is read as amounts, so it has no positive class, threshold or curves. Leave those out, or set the task to classification.`,
  'no-such-positive': (p: { column: string; label: string; names: string[] }) =>
    `${quote(p.column)} has no class ${quote(p.label)}. Its classes are ${listed(p.names)}: choose one as the positive class.`,
  'threshold-needs-positive': (p: { column: string; names: string[] }) =>
    `A threshold sets one class against the rest, and ${quote(p.column)} has ${listed(p.names)}. Name the positive class (--positive).`,
  'scores-not-numbers': (p: { column: string }) =>
    `${quote(p.column)} does not hold numbers, so it cannot rank the rows. Choose a column of scores or probabilities.`,
  'matrix-labels': () => 'Two classes have the same name, or one has none. Give each its own name.',
  'matrix-empty': () => 'The matrix holds no rows. Enter a count in at least one cell.',
};

export const curveWarnings = {
  'threshold-by-eye': (p: { share: number }) =>
    `The threshold of ${formatNumber(p.share)} was picked by eye on the rows that score it, so these scores flatter it. Best F1 and Lowest cost choose without seeing them.`,
  'scores-missing': (p: { column: string; count: number }) =>
    `The curves leave out the rows that have no ${quote(p.column)}: ${formatCount(p.count)}.`,
  'scores-reversed': (p: { column: string; label: string }) =>
    `${quote(p.column)} ranks ${quote(p.label)} worse than chance. If it is the score of another class, make that the positive class.`,
  'no-curves': (p: { label: string }) =>
    `There are no curves: the rows with a score must hold both ${quote(p.label)} and another class.`,
};
