import { formatCount } from '../../formatting/numbers.ts';
import { counted } from './phrases.ts';

export const insight = {
  distribution: {
    byClass: (column: string) => `Classes along ${column}`,
    against: (target: string, column: string) => `${target} against ${column}`,
    otherClasses: 'Other classes',
    missing: (rows: number) => `Not shown: ${counted(rows, 'row')} without a value.`,
    sampled: (shown: number, rows: number) =>
      `A sample of ${formatCount(shown)} of ${counted(rows, 'row')}.`,
    means: 'The solid lines are the split’s two means.',
  },
  stability: {
    title: 'Stability',
    column: 'Column',
    wins: 'Wins',
    thresholds: 'Threshold, 90% range',
    range: (from: string, to: string) => `${from} to ${to}`,
    noSplit: 'No split',
    others: (count: number) => counted(count, 'other column'),
    verdict: (column: string, share: string, resamples: number) =>
      `${column} wins ${share} of ${counted(resamples, 'resample')} of these rows.`,
    unsteady: 'With slightly different data, another column could well be chosen here.',
    sampled: (used: number, rows: number) =>
      `Resampled from ${formatCount(used)} of the node’s ${counted(rows, 'row')}. On all of them, the choice is likely to be steadier.`,
  },
  disagreement: {
    mark: 'Gini and entropy would choose differently',
    title: 'Gini and entropy disagree',
    use: 'Use',
    useChoice: (measure: string) => `Use the choice of ${measure}`,
    inUse: 'In use',
  },
  map: {
    title: 'Decision regions',
    across: 'Across',
    up: 'Up',
    swap: 'Swap the axes',
    needsTwo: 'A map needs two columns',
    needsTwoRemedy: 'This tree may split on only one. Add another under From.',
    noRows: 'No row has both values',
    noRowsRemedy: 'Choose another pair of columns.',
    rule: 'Leaf',
    predicts: 'Predicts',
    key: (shown: number, rows: number) =>
      `A region’s colour is the prediction; click one to select its leaf. A dot’s is the actual value (${shown < rows ? `a sample of ${formatCount(shown)} of ` : ''}${counted(rows, 'training row')}).`,
    exact: 'No other column changes these regions.',
    held: (values: string) =>
      `Other columns are held at their median or commonest level: ${values}.`,
    moreHeld: (count: number) => `${formatCount(count)} more`,
    hollow: 'Hollow dots reach a leaf that this map does not show.',
    unplaced: (rows: number) =>
      `Not drawn: ${counted(rows, 'row')} with a missing value or a rare level.`,
    coarse: 'The finest regions are drawn as the branch that holds them.',
  },
};
