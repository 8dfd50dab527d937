import type { Interval } from '../model/evaluation.ts';
import { formatScore } from './numbers.ts';

/** Empty where there is none. A dash beside a minus sign needs room. */
export function formatInterval(
  interval: Interval | undefined,
  format: (end: number) => string = formatScore,
): string {
  return interval?.map((end) => format(end)).join(interval[0] < 0 ? ' – ' : '–') ?? '';
}
