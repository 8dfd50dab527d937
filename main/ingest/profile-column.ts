import { levelAt, levelCount } from '#main/engine/table/dictionary.ts';
import {
  isNumeric,
  MISSING_CODE,
  type CategoryColumn,
  type Column,
  type NumberColumn,
} from '#main/engine/table/table.ts';
import type { Bin, CategoryProfile, ColumnProfile, NumberProfile } from '#shared/model/dataset.ts';

const BINS = 16;
const TOP_LEVELS = 12;

export function profileColumn(column: Column): ColumnProfile {
  return isNumeric(column) ? profileNumbers(column) : profileLevels(column);
}

function profileNumbers({ name, type, values }: NumberColumn): NumberProfile {
  const sorted = sortedPresent(values);
  let distinct = 0;
  let mean = 0;
  let whole = true;
  for (let at = 0; at < sorted.length; at++) {
    if (at === 0 || sorted[at] !== sorted[at - 1]) distinct++;
    mean += sorted[at] / sorted.length;
    whole &&= Number.isInteger(sorted[at]);
  }
  return {
    name,
    type,
    missing: values.length - sorted.length,
    distinct,
    range: distinct === 0 ? null : { min: sorted[0], max: sorted[sorted.length - 1], mean },
    whole,
    histogram: distinct <= BINS ? binPerValue(sorted) : evenBins(sorted, whole),
  };
}

function sortedPresent(values: Float64Array): Float64Array {
  const sorted = values.slice().sort();
  // NaN sorts last.
  return sorted.subarray(0, countUpTo(sorted, Infinity));
}

function countUpTo(sorted: Float64Array, bound: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

function binPerValue(sorted: Float64Array): Bin[] {
  const bins: Bin[] = [];
  for (let start = 0; start < sorted.length;) {
    const end = countUpTo(sorted, sorted[start]);
    bins.push({ from: sorted[start], to: sorted[start], rows: end - start });
    start = end;
  }
  return bins;
}

/** Whole numbers get bins of a whole width, or some bins would hold more values than others. */
function evenBins(sorted: Float64Array, whole: boolean): Bin[] {
  const [min, max] = [sorted[0], sorted[sorted.length - 1]];
  const gap = whole ? 1 : 0;
  const share = max / BINS - (min - gap) / BINS;
  const width = whole ? Math.ceil(share) : share;
  const bins: Bin[] = [];
  for (let start = 0; start < sorted.length;) {
    const from = min + bins.length * width;
    const to = bins.length === BINS - 1 ? max : Math.min(max, from + width - gap);
    const end = countUpTo(sorted, to);
    bins.push({ from, to, rows: end - start });
    start = end;
  }
  return bins;
}

function profileLevels({ name, type, codes, levels }: CategoryColumn): CategoryProfile {
  const counts = new Uint32Array(levelCount(levels));
  let missing = 0;
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] === MISSING_CODE) missing++;
    else counts[codes[row]]++;
  }
  const topLevels = Array.from(counts.keys())
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, TOP_LEVELS)
    .map((code) => ({ level: levelAt(levels, code), rows: counts[code] }));
  return { name, type, missing, distinct: counts.length, topLevels };
}
