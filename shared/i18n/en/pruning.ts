import { formatCount } from '../../formatting/numbers.ts';
import type { PruningPath } from '../../model/pruning.ts';
import { terms } from './terms.ts';

export const pruning = {
  title: 'Pruning path',
  slider: 'Tree size',
  leaves: 'Leaves',
  leavesAxis: 'Leaves (log scale)',
  alpha: 'Alpha',
  standardError: 'Standard error',
  band: '± 1 standard error',
  best: (leaves: number) => `Best: ${terms.leaves(leaves)}`,
  chosen: 'This tree',
  marks: (isBest: boolean, isChosen: boolean) =>
    [isBest && 'best', isChosen && 'this tree'].filter(Boolean).join(', '),
  scoredOn: (score: string, { on, rows, sizes, steps }: PruningPath) => {
    const shown = steps.length < sizes ? `, at ${steps.length} of ${formatCount(sizes)} sizes` : '';
    return `${score} on ${terms.scoredRows(on, rows)}${shown}.`;
  },
  optimism: 'A size picked by eye on these scores makes them a little optimistic.',
  tooFewRows: 'There are too few rows to score any size on unseen ones.',
};
