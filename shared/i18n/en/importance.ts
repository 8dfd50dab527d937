import { formatScore } from '../../formatting/numbers.ts';
import type { Importance } from '../../model/importance.ts';
import { terms } from './terms.ts';

const absent = {
  'no-unseen-rows':
    'Importance by permutation needs unseen rows. Score the tree on folds or a hold-out to get it.',
  'no-score':
    'Importance by permutation needs unseen rows that differ. Hold out more rows to get it.',
};

export const importance = {
  title: 'Column importance',
  byImpurity: 'Importance by impurity',
  byPermutation: 'Importance by permutation',
  column: 'Column',
  share: 'Share of impurity removed',
  drop: (score: string) => `Drop in ${score}`,
  spread: 'Standard deviation',
  impurityLead:
    'How much of the impurity that this tree removes from its training rows each column accounts for.',
  impurityCaution: 'It favours columns with many values, even where they only fit noise.',
  permutationCaution:
    'Whiskers are one standard deviation. Columns that stand in for each other can both look small.',
  shuffling: (score: string, how: Importance['shuffling']) =>
    'absent' in how
      ? absent[how.absent]
      : `How far ${score} falls from ${formatScore(how.score)} on ${terms.scoredRows(how.on, how.rows)} ` +
        `when one column is shuffled, over ${how.repeats} shuffles.`,
  notMeasured: 'Not measured',
  firstOf: (shown: number, all: number) =>
    `The first ${shown} of ${all} columns; the table has all.`,
};
