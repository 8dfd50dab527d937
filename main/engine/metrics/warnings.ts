import {
  headlineInterval,
  headlineScore,
  isClassification,
  type Metrics,
} from '#shared/model/evaluation.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { guessingScore } from '#shared/report/verdict.ts';

const FEWEST_TO_SCORE = 10;
const WIDE_GAP = 0.1;
const ROUNDING = 1e-9;

/** All that scores on unseen rows say against themselves. `earlier` warnings are not said again. */
export function scoreWarnings(metrics: Metrics, earlier: readonly Warning[] = []): Warning[] {
  return [
    ...baselineWarnings(metrics),
    ...(earlier.some(({ code }) => code === 'rare-class') ? [] : fewToScoreWarnings(metrics)),
    ...imbalanceWarnings(metrics),
  ];
}

export function gapWarnings(training: Metrics, unseen: Metrics): Warning[] {
  const [known, score] = [headlineScore(training), headlineScore(unseen)];
  if (known === null || score === null || known - score < WIDE_GAP) return [];
  if (known <= (headlineInterval(unseen)?.[1] ?? score)) return [];
  const params = { isClassified: isClassification(unseen), training: known, unseen: score };
  return [{ code: 'wide-gap', params }];
}

function fewToScoreWarnings(metrics: Metrics): Warning[] {
  if (!isClassification(metrics)) return [];
  const rare = metrics.classes.filter(({ support }) => support > 0 && support < FEWEST_TO_SCORE);
  if (rare.length === 0) return [];
  const params = { labels: rare.map(({ label }) => label), under: FEWEST_TO_SCORE };
  return [{ code: 'few-to-score', params }];
}

function baselineWarnings(metrics: Metrics): Warning[] {
  const score = headlineScore(metrics);
  const isClassified = isClassification(metrics);
  if (score === null || (isClassified && metrics.baseline.accuracy === 1)) return [];
  const constant = isClassified ? metrics.baseline.macroF1 : 0;
  const isGuess = isClassified && score >= constant + ROUNDING;
  const baseline = isGuess ? guessingScore(metrics) : constant;
  if ((headlineInterval(metrics)?.[0] ?? score) >= baseline + ROUNDING) return [];
  const label = isClassified ? metrics.baseline.label : null;
  const isAhead = score >= baseline + ROUNDING;
  return [{ code: 'no-better', params: { label, isGuess, isAhead, score, baseline } }];
}

/** From here up, always giving the commonest answer already looks like a good score. */
const DOMINANT_SHARE = 0.7;

export function imbalanceWarnings(metrics: Metrics): Warning[] {
  if (!isClassification(metrics)) return [];
  const { label, accuracy: share } = metrics.baseline;
  if (share < DOMINANT_SHARE || share === 1) return [];
  return [{ code: 'imbalance', params: { label, share } }];
}
