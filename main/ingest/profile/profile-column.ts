import { levelAt, levelCount } from '#main/engine/data/dictionary.ts';
import {
  isNumeric,
  MISSING_CODE,
  type CategoryColumn,
  type Column,
  type NumberColumn,
} from '#main/engine/data/table.ts';
import type { CategoryProfile, ColumnProfile, NumberProfile } from '#shared/model/dataset.ts';
import { countDistinct } from './count-distinct.ts';
import { binPerValue, evenBins, MOST_BINS } from './histogram.ts';

const TOP_LEVELS = 12;

export function profileColumn(column: Column): ColumnProfile {
  return isNumeric(column) ? profileNumbers(column) : profileLevels(column);
}

function profileNumbers({ name, type, values }: NumberColumn): NumberProfile {
  const { missing, whole, min, max, mean } = summarise(values);
  const distinct = countDistinct(values);
  const range = distinct === 0 ? null : { min, max, mean };
  const histogram = distinct <= MOST_BINS ? binPerValue(values) : evenBins(values, min, max, whole);
  return { name, type, missing, distinct, range, histogram };
}

function summarise(values: Float64Array) {
  const summary = { missing: 0, whole: true, min: Infinity, max: -Infinity };
  // Dividing each term keeps the sum of huge values finite.
  let scaledSum = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) {
      summary.missing++;
      continue;
    }
    summary.min = Math.min(summary.min, value);
    summary.max = Math.max(summary.max, value);
    summary.whole &&= Number.isInteger(value);
    scaledSum += value / values.length;
  }
  return { ...summary, mean: scaledSum / (1 - summary.missing / values.length) };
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
