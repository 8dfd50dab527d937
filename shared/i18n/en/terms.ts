import { formatPercent } from '../../formatting/numbers.ts';
import type { ScoredRows } from '../../model/evaluation.ts';
import type { Recipe } from '../../model/settings.ts';
import { counted, quote } from './phrases.ts';

const algorithm = { cart: 'CART', id3: 'ID3', c45: 'C4.5' };
const criterion = {
  gini: 'Gini',
  entropy: 'Entropy',
  'gain-ratio': 'Gain ratio',
  'squared-error': 'Squared error',
};

/** Words that several views, the reports and the command line share. */
export const terms = {
  algorithm,
  criterion,
  method: (recipe: Pick<Recipe, 'algorithm' | 'criterion'>) =>
    `${algorithm[recipe.algorithm]} · ${criterion[recipe.criterion]}`,
  branching: { binary: 'Binary', multiway: 'Multiway' },
  phase: {
    reading: 'Reading',
    saving: 'Saving',
    loading: 'Loading',
    sorting: 'Sorting',
    growing: 'Growing',
    scoring: 'Scoring',
  },
  rows: (count: number) => counted(count, 'row'),
  leaves: (count: number) => counted(count, 'leaf', 'leaves'),
  macroF1: 'Macro F1',
  /** Completes “Macro F1 on …”. */
  scoredRows: (on: ScoredRows, count: number): string => {
    if (on.kind === 'training') return counted(count, 'training row');
    if (on.kind === 'folds') return `${counted(count, 'unseen row')} (${on.folds} folds)`;
    if (on.kind === 'file') return `${counted(count, 'row')} of ${on.fileName}`;
    if (on.kind === 'holdout') {
      return `${counted(count, 'unseen row')} (${formatPercent(on.share)} hold-out)`;
    }
    return `${counted(count, 'row')} (${quote(on.predicted)} against ${quote(on.actual)})`;
  },
  condition: {
    missing: 'missing',
    present: 'present',
    orMissing: (test: string) => `${test} or missing`,
    moreLevels: (count: number) => `+${count.toLocaleString('en')} more`,
    is: (column: string, value: string) => `${column} is ${value}`,
    isOneOf: (column: string, values: string) => `${column} is one of ${values}`,
  },
  stop: {
    pure: 'all its rows have the same answer',
    'max-depth': 'it is at the greatest depth allowed',
    'min-leaf': 'no split leaves enough rows in each branch',
    'no-split': 'no column tells its rows apart',
    pruned: 'its branches were pruned: they did not earn their size',
    'min-split': 'it has too few rows to split',
    'min-gain': 'its best split gains too little',
    'max-leaves': 'the tree has as many leaves as allowed',
  },
};
