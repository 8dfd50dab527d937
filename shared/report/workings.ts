import { formatCount, formatNumber, formatScore } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import {
  isClassification,
  type ClassScores,
  type ClassificationMetrics,
  type Metrics,
  type RegressionMetrics,
  type Scores,
} from '../model/evaluation.ts';
import { sum } from '../tree/impurity.ts';

export const AVERAGES = ['macro', 'micro', 'weighted'] as const;
const CLASSIFICATION_FIGURES = [...AVERAGES, 'accuracy'] as const;
const REGRESSION_FIGURES = ['r2', 'rmse', 'mae'] as const;

type Average = (typeof AVERAGES)[number];
export type Figure = (typeof CLASSIFICATION_FIGURES | typeof REGRESSION_FIGURES)[number];

const MOST_TERMS = 30;

type Words = Messages['evaluation'];

/** One figure worked out: name = formula = numbers = result. */
export interface Working {
  name: string;
  formula: string;
  numbers: string;
  result: string;
}

/** A score, or the word for 0/0. */
export function wordScore(words: Words, score: number | null): string {
  return score === null ? words.undefined : formatScore(score);
}

/** The headline comes first. */
export function figuresOf(metrics: Metrics): readonly Figure[] {
  return isClassification(metrics) ? CLASSIFICATION_FIGURES : REGRESSION_FIGURES;
}

export function figureWorkings(words: Words, metrics: Metrics, figure: Figure): Working[] {
  if (!isClassification(metrics)) return [regressionWorking(words, metrics, figure)];
  const average = AVERAGES.find((each) => each === figure);
  if (!average) return accuracyWorkings(words, metrics);
  return [
    worked(
      words,
      average,
      averageNumbers(words, metrics, average),
      wordScore(words, metrics[average].f1),
    ),
  ];
}

export function classWorkings(words: Words, scores: ClassScores): Working[] {
  const [tp, fp, fn] = [scores.tp, scores.fp, scores.fn].map(formatCount);
  const numbers = {
    precision: `${tp} / (${tp} + ${fp})`,
    recall: `${tp} / (${tp} + ${fn})`,
    f1: f1Numbers(scores),
  };
  return (['precision', 'recall', 'f1'] as const).map((figure) =>
    worked(words, figure, numbers[figure], wordScore(words, scores[figure])),
  );
}

function worked(
  words: Words,
  figure: Figure | Exclude<keyof Scores, 'f1Interval'>,
  numbers: string,
  result: string,
): Working {
  return { name: words.figure[figure], formula: words.formula[figure], numbers, result };
}

function accuracyWorkings(words: Words, metrics: ClassificationMetrics): Working[] {
  const { classes, baseline, accuracy } = metrics;
  const ofAll = (rows: number): string => `${formatCount(rows)} / ${formatCount(metrics.rows)}`;
  return [
    worked(words, 'accuracy', ofAll(sum(classes.map(({ tp }) => tp))), formatScore(accuracy)),
    {
      name: words.alwaysAnswering(baseline.label),
      formula: words.formula.baseline,
      numbers: ofAll(Math.round(baseline.accuracy * metrics.rows)),
      result: formatScore(baseline.accuracy),
    },
  ];
}

function regressionWorking(words: Words, metrics: RegressionMetrics, figure: Figure): Working {
  const { rows, rmse, mae, r2, baseline } = metrics;
  const squared = formatNumber(rmse ** 2 * rows);
  const count = formatCount(rows);
  if (figure === 'rmse')
    return worked(words, figure, `√(${squared} / ${count})`, formatNumber(rmse));
  if (figure === 'mae')
    return worked(words, figure, `${formatNumber(mae * rows)} / ${count}`, formatNumber(mae));
  const spread = formatNumber(baseline.rmse ** 2 * rows);
  return worked(words, 'r2', `1 − ${squared} / ${spread}`, wordScore(words, r2));
}

function averageNumbers(words: Words, metrics: ClassificationMetrics, average: Average): string {
  const classes = metrics.classes.filter(({ tp, fp, fn }) => tp + fp + fn > 0);
  if (average === 'micro') {
    const pooled = (count: 'tp' | 'fp' | 'fn'): number => sum(classes.map((each) => each[count]));
    return f1Numbers({ tp: pooled('tp'), fp: pooled('fp'), fn: pooled('fn') });
  }
  const weighted = average === 'weighted';
  const terms = classes
    .slice(0, MOST_TERMS)
    .map(
      ({ f1, support }) => (weighted ? `${formatCount(support)} × ` : '') + formatScore(f1 ?? 0),
    );
  const rest = classes
    .slice(MOST_TERMS)
    .map(({ f1, support }) => (weighted ? support : 1) * (f1 ?? 0));
  if (rest.length > 0) terms.push(words.remainingTerms(formatScore(sum(rest)), rest.length));
  return `(${terms.join(' + ')}) / ${formatCount(weighted ? metrics.rows : classes.length)}`;
}

function f1Numbers({ tp, fp, fn }: Pick<ClassScores, 'tp' | 'fp' | 'fn'>): string {
  const twice = `2 × ${formatCount(tp)}`;
  return `${twice} / (${twice} + ${formatCount(fp)} + ${formatCount(fn)})`;
}
