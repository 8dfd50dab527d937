import { SHARE_STEPS, type Curves, type OperatingPoint } from '#shared/model/curves.ts';
import type { Evaluation } from '#shared/model/evaluation.ts';
import { reaches } from '#shared/tree/threshold.ts';
import { operatingPoints, type ScoredPart } from './ranking.ts';

const DRAWN_STEPS = 200;
const BANDS = 10;
const ORIGIN = { tp: 0, fp: 0 };

/** Adds the curves of one class against the rest, given that the rows hold both. */
export function withCurves(
  evaluation: Evaluation,
  { names, codes }: { names: string[]; codes: Uint16Array },
  positive: number,
  parts: readonly ScoredPart[],
): Evaluation {
  const points = operatingPoints(parts, codes, positive);
  const { tp: positives, fp: negatives } = points.at(-1) ?? ORIGIN;
  if (positives === 0 || negatives === 0) return evaluation;
  let [pairs, precisions] = [0, 0];
  points.forEach(({ tp, fp }, at) => {
    const before = points[at - 1] ?? ORIGIN;
    pairs += ((fp - before.fp) * (tp + before.tp)) / 2;
    precisions += ((tp - before.tp) * tp) / (tp + fp);
  });
  const areShares = points.every(({ threshold }) => threshold >= 0 && threshold <= 1);
  const curves = {
    positive: names[positive],
    positives,
    negatives,
    rocArea: pairs / (positives * negatives),
    averagePrecision: precisions / positives,
    points: thin(points, ({ tp, fp }) => (tp / positives + fp / negatives) / 2, areShares),
    calibration: areShares ? calibrate(points) : [],
  };
  return { ...evaluation, curves };
}

/** Keeps points evenly along the ROC curve, and every one at which the slider can stop. */
function thin(
  points: OperatingPoint[],
  shareOfWay: (point: OperatingPoint) => number,
  areShares: boolean,
): OperatingPoint[] {
  if (points.length <= DRAWN_STEPS) return points;
  const stretch = (at: number): number => Math.floor(shareOfWay(points[at]) * DRAWN_STEPS);
  const stop = (at: number): number => (areShares ? stepOf(points[at].threshold, SHARE_STEPS) : 0);
  return points.filter(
    (_, at) =>
      at === 0 ||
      at === points.length - 1 ||
      stretch(at) !== stretch(at - 1) ||
      stop(at) !== stop(at + 1),
  );
}

/** The highest of so many even steps from 0 to 1 that a share reaches. */
function stepOf(share: number, steps: number): number {
  const nearest = Math.round(share * steps);
  return reaches(share, nearest / steps) ? nearest : nearest - 1;
}

function calibrate(points: readonly OperatingPoint[]): Curves['calibration'] {
  const bands = Array.from({ length: BANDS }, () => ({ rows: 0, positives: 0, total: 0 }));
  points.forEach(({ threshold, tp, fp }, at) => {
    const before = points[at - 1] ?? ORIGIN;
    const rows = tp + fp - before.tp - before.fp;
    const band = bands[Math.min(BANDS - 1, stepOf(threshold, BANDS))];
    band.rows += rows;
    band.positives += tp - before.tp;
    band.total += rows * threshold;
  });
  return bands
    .filter(({ rows }) => rows > 0)
    .map(({ rows, positives, total }) => ({ score: total / rows, share: positives / rows, rows }));
}
