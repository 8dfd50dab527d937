import { formatCount } from '../../formatting/numbers.ts';
import { counted } from './phrases.ts';

export const canvas = {
  find: 'Find a column',
  splits: (count: number) => counted(count, 'split'),
  position: (at: number, count: number) => `${formatCount(at)} of ${counted(count, 'split')}`,
  next: 'Next split on this column',
  previous: 'Previous split on this column',
  endSearch: 'End the search',
  openAll: 'Open the whole tree',
  minimap: 'Map of the tree',
  minimapKeys: 'Click, drag or press the arrow keys to move the view.',
};
