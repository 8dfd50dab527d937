import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { formatCount, formatNumber } from '../formatting/numbers.ts';
import type { Evaluation } from '../model/evaluation.ts';
import { sum } from '../tree/impurity.ts';

const BANDS = 10;
export const TICKS = 5;

type Points = Evaluation['points'];

/** One scale for both axes, so that perfect predictions lie on the diagonal. */
export function sharedScale(points: Points): ScaleLinear<number, number> {
  const values = points.flatMap(({ actual, predicted }) => [actual, predicted]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = low === high ? Math.abs(low) / 2 || 1 : 0;
  return scaleLinear()
    .domain([low - margin, high + margin])
    .nice(TICKS);
}

/** The chart as a table: equal bands of rows by actual value, each with its range, size and means. */
export function predictionBands(points: Points): string[][] {
  return equalBands(points.toSorted((a, b) => a.actual - b.actual)).map((band) => {
    const mean = (of: 'actual' | 'predicted'): string =>
      formatNumber(sum(band.map((point) => point[of])) / band.length);
    const span = spanOf(band.map(({ actual }) => actual));
    return [span, formatCount(band.length), mean('actual'), mean('predicted')];
  });
}

export function equalBands<Point>(sorted: readonly Point[]): Point[][] {
  const count = Math.min(BANDS, sorted.length);
  const edge = (band: number): number => Math.round((band * sorted.length) / count);
  return Array.from({ length: count }, (_, band) => sorted.slice(edge(band), edge(band + 1)));
}

export function spanOf(sorted: readonly number[]): string {
  return [...new Set([sorted[0], sorted[sorted.length - 1]].map(formatNumber))].join(' – ');
}
