import { scaleLinear } from 'd3-scale';
import { formatCount, formatNumber } from '#shared/formatting/numbers.ts';
import type { Evaluation } from '#shared/model/evaluation.ts';
import { equalBands, spanOf } from '#shared/report/predictions.ts';
import { sum } from '#shared/tree/impurity.ts';

const BINS = 20;

export interface Residual {
  predicted: number;
  residual: number;
}

export function residualsOf(points: Evaluation['points']): Residual[] {
  return points.map(({ actual, predicted }) => ({ predicted, residual: actual - predicted }));
}

/** Equal bands of rows by prediction: range, size, and the mean, lowest and highest residual. */
export function residualBands(residuals: readonly Residual[]): string[][] {
  return equalBands(residuals.toSorted((a, b) => a.predicted - b.predicted)).map((band) => {
    const misses = band.map(({ residual }) => residual);
    return [
      spanOf(band.map(({ predicted }) => predicted)),
      formatCount(band.length),
      ...[sum(misses) / band.length, Math.min(...misses), Math.max(...misses)].map(formatNumber),
    ];
  });
}

/** Round limits at the same distance either side of 0. */
export function residualLimits(residuals: readonly Residual[]): [number, number] {
  const largest = Math.max(...residuals.map(({ residual }) => Math.abs(residual))) || 1;
  const [low, high] = scaleLinear().domain([-largest, largest]).nice().domain();
  return [low, high];
}

export function residualBins(
  residuals: readonly Residual[],
): { from: number; to: number; rows: number }[] {
  const [, limit] = residualLimits(residuals);
  const edge = (bin: number): number => limit * ((2 * bin) / BINS - 1);
  const bins = Array.from({ length: BINS }, (_, at) => ({
    from: edge(at),
    to: edge(at + 1),
    rows: 0,
  }));
  for (const { residual } of residuals) {
    (bins.findLast(({ from }) => from <= residual) ?? bins[0]).rows++;
  }
  return bins;
}
