import type { Bin } from '#shared/model/dataset.ts';

export const MOST_BINS = 20;
/** 0.3 / 0.1 falls just short of 3, yet 0.3 belongs in the bin that starts there. */
const EDGE_SLACK = 1e-9;

export function binPerValue(values: Float64Array): Bin[] {
  const counts = new Map<number, number>();
  for (const value of values) {
    if (!Number.isNaN(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...counts]
    .map(([value, rows]) => ({ from: value, to: value, rows }))
    .sort((a, b) => a.from - b.from);
}

/** Bins of one round width. Each holds its start but not the next one's. */
export function evenBins(values: Float64Array, min: number, max: number, whole: boolean): Bin[] {
  const width = roundWidth(max / (MOST_BINS - 1) - min / (MOST_BINS - 1));
  const first = Math.floor(min / width + EDGE_SLACK);
  const binOf = (value: number): number =>
    Math.min(MOST_BINS - 1, Math.floor(value / width + EDGE_SLACK) - first);
  const counts = new Uint32Array(binOf(max) + 1);
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) counts[binOf(values[row])]++;
  }
  return Array.from(counts, (rows, bin) => ({
    from: Math.max(min, (first + bin) * width),
    to: Math.min(max, (first + bin + 1) * width - (whole ? 1 : 0)),
    rows,
  }));
}

function roundWidth(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  const width = [1, 2, 5].map((step) => step * power).find((candidate) => candidate >= least);
  return (width ?? 10 * power) || Number.MAX_VALUE;
}
