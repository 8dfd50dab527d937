import { scaleLinear, scaleUtc } from 'd3-scale';
import type { ColumnType } from '#shared/model/columns.ts';
import type { Span } from '#shared/model/inspection.ts';
import { formatThreshold } from '#shared/wording/conditions.ts';

const TICKS = { number: 6, date: 3, time: 4 };

/** Props for an axis that covers exactly this span of a column, so that charts can share it. */
export function valueAxis(domain: Span, type: ColumnType) {
  return {
    type: 'number' as const,
    domain,
    allowDataOverflow: true,
    ticks: ticksOf(domain, type),
    tickFormatter: (value: number) => formatThreshold(value, type),
  };
}

function ticksOf(domain: Span, type: ColumnType): number[] {
  if (type === 'date') return scaleUtc().domain(domain).ticks(TICKS.date).map(Number);
  if (type !== 'time') return scaleLinear().domain(domain).ticks(TICKS.number);
  const clock = scaleUtc().domain(domain.map((seconds) => seconds * 1000));
  return clock.ticks(TICKS.time).map((moment) => +moment / 1000);
}
