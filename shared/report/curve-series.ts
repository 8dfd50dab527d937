import type { Curves } from '../model/evaluation.ts';

export const CURVE_KINDS = ['precisionRecall', 'roc', 'gains', 'lift', 'calibration'] as const;
export type CurveKind = (typeof CURVE_KINDS)[number];

export interface Spot {
  x: number;
  y: number;
}

/** Where calling `tp` and `fp` rows positive lies on a curve. Precision and lift need one row. */
export function spotOf(
  kind: Exclude<CurveKind, 'calibration'>,
  { positives, negatives }: Curves,
  { tp, fp }: { tp: number; fp: number },
): Spot {
  const [recall, taken] = [tp / positives, (tp + fp) / (positives + negatives)];
  if (kind === 'precisionRecall') return { x: recall, y: tp / (tp + fp) };
  if (kind === 'roc') return { x: fp / negatives, y: recall };
  return { x: taken, y: kind === 'gains' ? recall : recall / taken };
}

/** From left to right. Precision-recall is drawn in steps, each at the height of its right end. */
export function curveSeries(kind: CurveKind, curves: Curves): Spot[] {
  if (kind === 'calibration') return curves.calibration.map((b) => ({ x: b.score, y: b.share }));
  const spots = curves.points.map((point) => spotOf(kind, curves, point));
  return [{ x: 0, y: kind === 'roc' || kind === 'gains' ? 0 : spots[0].y }, ...spots];
}

/** The line of a score that knows nothing; for calibration, of a perfect one. */
export function referenceLine(kind: CurveKind, { positives, negatives }: Curves): [Spot, Spot] {
  const level = kind === 'precisionRecall' ? positives / (positives + negatives) : 1;
  const isFlat = kind === 'precisionRecall' || kind === 'lift';
  return [
    { x: 0, y: isFlat ? level : 0 },
    { x: 1, y: level },
  ];
}
