import type { Tally } from '#shared/model/splits.ts';
import type { TrainingSet } from './training-set.ts';

/** Sums up `rows` in `count` groups. */
export function tallyGroups(
  { labels, targets, weights, shares, classCount }: TrainingSet,
  rows: Uint32Array,
  count: number,
  groupOf: (row: number, at: number) => number,
): Tally[] {
  const tallies = Array.from({ length: count }, () => ({
    rows: 0,
    weight: 0,
    classes: Array.from({ length: classCount }, () => 0),
    mean: 0,
    variance: 0,
  }));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const tally = tallies[groupOf(row, at)];
    const weight = weights ? weights[row] : 1;
    tally.rows += shares ? shares[row] : 1;
    tally.weight += weight;
    if (classCount > 0) {
      tally.classes[labels[row]] += weight;
    } else {
      // Welford's update, which loses nothing to a large mean.
      const share = weight / tally.weight;
      const distance = targets[row] - tally.mean;
      tally.mean += share * distance;
      tally.variance = (1 - share) * (tally.variance + share * distance * distance);
    }
  }
  return tallies;
}
