import type { OperatingPoint } from '#shared/model/curves.ts';

/** Some rows of a table, and a score for each. */
export interface ScoredPart {
  rows: Uint32Array;
  scores: Float64Array;
}

/** One point for each distinct score, highest first: tied rows are taken in together. */
export function operatingPoints(
  parts: readonly ScoredPart[],
  codes: Uint16Array,
  positive: number,
): OperatingPoint[] {
  const byScore = new Map<number, OperatingPoint>();
  for (const { rows, scores } of parts) {
    for (let at = 0; at < rows.length; at++) {
      const threshold = scores[at];
      let point = byScore.get(threshold);
      if (!point) byScore.set(threshold, (point = { threshold, tp: 0, fp: 0 }));
      if (codes[rows[at]] === positive) point.tp++;
      else point.fp++;
    }
  }
  const points = [...byScore.values()].toSorted((a, b) => b.threshold - a.threshold);
  for (let at = 1; at < points.length; at++) {
    points[at].tp += points[at - 1].tp;
    points[at].fp += points[at - 1].fp;
  }
  return points;
}
