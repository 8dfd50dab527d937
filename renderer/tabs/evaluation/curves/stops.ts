import { SHARE_STEPS, type Curves, type OperatingPoint } from '#shared/model/evaluation.ts';
import { reaches } from '#shared/tree/decision.ts';

/** Where the slider can stop, lowest first, with the exact counts there. */
export function stopsOf({ points, calibration }: Curves): OperatingPoint[] {
  if (calibration.length === 0) return points.toReversed();
  return Array.from({ length: SHARE_STEPS + 1 }, (_, step) => {
    const threshold = step / SHARE_STEPS;
    const last = points.findLast((point) => reaches(point.threshold, threshold));
    return { tp: 0, fp: 0, ...last, threshold };
  });
}

export function nearestStop(stops: readonly OperatingPoint[], threshold: number): number {
  const distances = stops.map((stop) => Math.abs(stop.threshold - threshold));
  return distances.indexOf(Math.min(...distances));
}
