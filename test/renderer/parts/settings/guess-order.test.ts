import { expect, test } from 'vitest';
import { guessOrder } from '#renderer/parts/settings/guess-order.ts';

test.each([
  'Low|Medium|High|Very_High|unknown',
  'XS|S|M|L|XL',
  'cool|mild|hot',
  'Fair|Good|Very Good|Premium|Ideal',
  'Jan|Feb|Apr|Dec',
  'under 18|18-30|31-100|100+',
  '<$5k|$5k-$9k|$10,000 and up',
  '<=50K|>50K',
  'grade 2|grade 10|other',
])('%s', (written) => {
  const levels = written.split('|');
  expect(guessOrder(levels.toSorted())).toEqual(levels);
  expect(guessOrder(levels.toReversed())).toEqual(levels);
});
