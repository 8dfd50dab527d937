import { PARTS, sum, WEIGHT, writtenShares, type CriterionDefinition } from './criterion.ts';

export function gini(totals: readonly number[]): number {
  const all = sum(totals);
  return all > 0 ? sum(totals.map((total) => total * (all - total))) / (all * all) : 0;
}

function giniCost(totals: Float64Array, at: number, stride: number): number {
  const weight = totals[at + WEIGHT];
  let unlikePairs = 0;
  for (let part = at + PARTS; part < at + stride; part++) {
    unlikePairs += totals[part] * (weight - totals[part]);
  }
  return weight > 0 ? unlikePairs / weight : 0;
}

export const GINI = {
  task: 'classification',
  impurity: ({ classes }) => gini(classes),
  cost: giniCost,
  terms: ({ classes }) => ['1', ...writtenShares(classes).map((share) => `− (${share})²`)],
  colour: 'var(--gini)',
  words: {
    en: {
      name: 'Gini',
      impurity: 'Gini',
      score: 'Gini gain',
      scoreInSentence: 'a Gini gain',
      hint: 'Takes the split that lowers Gini impurity most.',
    },
    ko: {
      name: '지니 불순도',
      impurity: '지니',
      score: '지니 이득',
      scoreInSentence: '지니 이득',
      hint: '지니 불순도를 가장 많이 낮추는 분할을 고릅니다.',
    },
  },
} satisfies CriterionDefinition;
