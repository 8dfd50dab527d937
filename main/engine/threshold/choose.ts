import type { OperatingPoint } from '#shared/model/curves.ts';
import type { ThresholdRule } from '#shared/model/threshold.ts';

/**
 * Midway between the lowest share that the best point takes in and the highest that it leaves out.
 * Of equally good points, the one that calls the fewest rows positive wins.
 */
export function bestThreshold(points: readonly OperatingPoint[], rule: ThresholdRule): number {
  const positives = points.at(-1)?.tp ?? 0;
  const merit = ({ tp, fp }: OperatingPoint): number =>
    rule.kind === 'lowest-cost'
      ? -(fp * rule.falsePositive + (positives - tp) * rule.falseNegative)
      : tp && (2 * tp) / (tp + fp + positives);
  // No threshold can leave out a share of 1.
  const choices = points[0]?.threshold === 1 ? points : [{ threshold: 1, tp: 0, fp: 0 }, ...points];
  const merits = choices.map(merit);
  const best = merits.reduce((first, each, at) => (each > merits[first] ? at : first), 0);
  return (choices[best].threshold + (choices[best + 1]?.threshold ?? 0)) / 2;
}
