import { PARTS, sum, WEIGHT, writtenShares, type CriterionDefinition } from './criterion.ts';

export function entropy(totals: readonly number[]): number {
  const all = sum(totals);
  return sum(totals.map((total) => (total > 0 ? (total / all) * Math.log2(all / total) : 0)));
}

export function entropyTerms(totals: readonly number[]): string[] {
  return writtenShares(totals).map((share) => `− ${share} × log₂(${share})`);
}

const TABULATED = 4096;
const LOG2 = Float64Array.from({ length: TABULATED }, (_, count) => Math.log2(count));

function log2(amount: number): number {
  const whole = amount | 0;
  return whole === amount && whole < TABULATED ? LOG2[whole] : Math.log(amount) * Math.LOG2E;
}

function entropyCost(totals: Float64Array, at: number, stride: number): number {
  if (totals[at + WEIGHT] <= 0) return 0;
  const logWeight = log2(totals[at + WEIGHT]);
  let bits = 0;
  for (let part = at + PARTS; part < at + stride; part++) {
    if (totals[part] > 0) bits += totals[part] * (logWeight - log2(totals[part]));
  }
  return bits;
}

/** One branch's term of the entropy of the branch sizes. */
export function sizeEntropy(branchWeight: number, weight: number): number {
  return branchWeight > 0 ? (branchWeight / weight) * (log2(weight) - log2(branchWeight)) : 0;
}

export const ENTROPY = {
  task: 'classification',
  impurity: ({ classes }) => entropy(classes),
  cost: entropyCost,
  terms: ({ classes }) => entropyTerms(classes),
  colour: 'var(--entropy)',
  words: {
    en: {
      name: 'Entropy',
      impurity: 'Entropy',
      score: 'Information gain',
      scoreInSentence: 'an information gain',
      hint: 'Takes the split with the greatest information gain.',
    },
    ko: {
      name: '엔트로피',
      impurity: '엔트로피',
      score: '정보 이득',
      scoreInSentence: '정보 이득',
      hint: '정보 이득이 가장 큰 분할을 고릅니다.',
    },
  },
} satisfies CriterionDefinition;

export const GAIN_RATIO = {
  ...ENTROPY,
  ratioOf: 'entropy' as const,
  colour: 'light-dark(#a34d8f, #e293cf)',
  words: {
    en: {
      name: 'Gain ratio',
      impurity: 'Entropy',
      score: 'Gain ratio',
      scoreInSentence: 'a gain ratio',
      hint: 'Takes the best information gain relative to how finely the split divides the rows.',
    },
    ko: {
      name: '이득 비율',
      impurity: '엔트로피',
      score: '이득 비율',
      scoreInSentence: '이득 비율',
      hint: '행을 잘게 나누는 정도에 비해 정보 이득이 가장 큰 분할을 고릅니다.',
    },
  },
} satisfies CriterionDefinition;
