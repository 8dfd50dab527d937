import { scaleLinear, scaleUtc } from 'd3-scale';
import type { ColumnType } from '#shared/model/columns.ts';
import type { Span } from '#shared/model/inspection.ts';
import { formatThreshold } from '#shared/wording/conditions.ts';

const TICKS = { number: 6, date: 3 };

/** Props for an axis that covers exactly this span of a column, so that charts can share it. */
export function valueAxis(domain: Span, type: ColumnType) {
  const isDate = type === 'date';
  return {
    type: 'number' as const,
    domain,
    allowDataOverflow: true,
    ticks: isDate
      ? scaleUtc().domain(domain).ticks(TICKS.date).map(Number)
      : scaleLinear().domain(domain).ticks(TICKS.number),
    tickFormatter: (value: number) => formatThreshold(value, type),
  };
}
