import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Span } from '#shared/model/inspection.ts';

export const MOST_POINTS = 1000;

/** Ascending positions below `count`: all of them, or a seeded sample of `most`. */
export function samplePositions(count: number, most: number, seed: number): Uint32Array {
  if (count <= most) return new Uint32Array(count).map((_, at) => at);
  const random = mersenne(seed);
  const chosen = new Set<number>();
  // Floyd's method, whose cost does not grow with the count.
  for (let last = count - most; last < count; last++) {
    const drawn = uniformInt(random, 0, last);
    chosen.add(chosen.has(drawn) ? last : drawn);
  }
  return Uint32Array.from(chosen).toSorted();
}

export function sampleRows(rows: Uint32Array, most: number, seed: number): Uint32Array {
  return samplePositions(rows.length, most, seed).map((at) => rows[at]);
}

/** The range of some values, less a share of them at each end. */
export function innerSpan(values: ArrayLike<number>, tail: number): Span {
  const sorted = Float64Array.from(values).toSorted();
  const skipped = Math.floor(sorted.length * tail);
  return [sorted[skipped], sorted[sorted.length - 1 - skipped]];
}
