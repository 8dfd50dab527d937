import { formatCount, formatPercent, formatScore } from '../../formatting/numbers.ts';
import { counted, listed, quote } from './phrases.ts';

export const certainty = {
  interval: '95% interval',
  underEach: 'Under each F1 is its 95% interval.',
  within: (range: string) => `95%: ${range}`,
  meaning: (range: string) =>
    `95% interval: ${range}. It allows for the luck of which rows were scored, and narrows with more of them.`,
  folds: {
    title: 'Each fold',
    fold: 'Fold',
    rows: 'Rows',
    pooled: 'Pooled',
    note: 'Each fold is scored by a tree grown without it. The pooled score counts all their rows together, so it is not quite their mean.',
  },
  residuals: {
    title: 'Residuals by prediction',
    description: 'Actual minus predicted. A slope or a funnel shows where the errors are larger.',
    residual: 'Actual − predicted',
    bands: ['Predicted', 'Rows', 'Mean residual', 'Lowest', 'Highest'],
    spreadTitle: 'Spread of residuals',
    spreadDescription: (drawn: number) =>
      `${counted(drawn, 'row')}. Right of 0 the prediction was too low, and left of it too high.`,
    rows: 'Rows',
  },
};

const scoreName = (isClassified: boolean): string => (isClassified ? 'Macro F1' : 'R²');

export const certaintyWarnings = {
  leakage: (p: { column: string; target: string; byMissing: boolean }) =>
    `${quote(p.column)} may give the answer away: ${p.byMissing ? 'whether it is filled in' : 'on its own it'} predicts ${quote(p.target)} almost perfectly. If it is only known after the outcome, leave it out and grow again.`,
  'repeated-rows': (p: { count: number; unseen: number }) =>
    `${formatCount(p.count)} of the ${counted(p.unseen, 'scored row')} (${formatPercent(p.count / p.unseen)}) repeat a training row in every column used. If they are copies, the scores flatter the tree: remove them, or make folds by group.`,
  'few-to-score': (p: { labels: string[]; under: number }) =>
    `Too rare to score, with fewer than ${p.under} scored rows: ${listed(p.labels)}. One row more or less moves such a class’s F1 a long way, so read its interval.`,
  'wide-gap': (p: { isClassified: boolean; training: number; unseen: number }) =>
    `${scoreName(p.isClassified)} is ${formatScore(p.training)} on training rows but ${formatScore(p.unseen)} on unseen rows. The tree has learnt detail that does not carry over: trust the lower figure, and try pruning or larger leaves.`,
  'no-better': (p: {
    label: string | null;
    isGuess: boolean;
    isAhead: boolean;
    score: number;
    baseline: number;
  }) => {
    const constant = `always answering ${p.label === null ? 'the mean' : quote(p.label)}`;
    return `${p.isAhead ? 'Not clearly' : 'No'} better than ${p.isGuess ? 'guessing at random' : constant}: ${scoreName(p.label !== null)} is ${formatScore(p.score)} against ${formatScore(p.baseline)}${p.isAhead ? ', a lead that could be luck' : ''}. More rows or more telling columns are needed.`;
  },
};
