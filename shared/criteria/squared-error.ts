import { formatNumber, formatWeight } from '../formatting/numbers.ts';
import { PARTS, WEIGHT, type CriterionDefinition } from './criterion.ts';

/** Leaves out the sum of squares, which is the same however the rows are parted. */
function squaredErrorCost(totals: Float64Array, at: number): number {
  const weight = totals[at + WEIGHT];
  return weight > 0 ? -(totals[at + PARTS] * totals[at + PARTS]) / weight : 0;
}

export const SQUARED_ERROR = {
  task: 'regression',
  impurity: ({ variance }) => variance,
  cost: squaredErrorCost,
  terms({ mean, variance, weight }) {
    const deviation = `value ${mean < 0 ? '+' : '−'} ${formatNumber(Math.abs(mean))}`;
    const count = formatWeight(weight);
    return [`Σ(${deviation})² ÷ ${count}`, `= ${formatNumber(variance * weight)} ÷ ${count}`];
  },
  colour: 'var(--accent)',
  words: {
    en: {
      name: 'Squared error',
      impurity: 'MSE',
      score: 'Error removed',
      scoreInSentence: 'a drop in squared error',
      hint: 'Takes the split that lowers the squared distance from the mean most.',
    },
    ko: {
      name: '제곱 오차',
      impurity: 'MSE',
      score: '오차 감소량',
      scoreInSentence: '오차 감소량',
      hint: '평균과의 제곱 오차를 가장 많이 낮추는 분할을 고릅니다.',
    },
  },
} satisfies CriterionDefinition;
