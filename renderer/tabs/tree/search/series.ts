export const KINDS = ['greedy', 'searched'] as const;
type Kind = (typeof KINDS)[number];

export const COLOURS: Record<Kind, string> = {
  greedy: 'var(--neutral-mark)',
  searched: 'var(--accent)',
};

import { scaleLinear } from 'd3-scale';
import { yAxis } from '#renderer/charts/chart-style.ts';

const TICKS = 4;
const ROOM = 0.005;

/** Props for an axis that fits closely around some scores, and never passes the best possible, 1. */
export function scoreAxis(title: string, scores: readonly number[]) {
  const scale = scaleLinear()
    .domain([Math.min(...scores) - ROOM, Math.min(1, Math.max(...scores) + ROOM)])
    .nice(TICKS);
  return {
    ...yAxis(title, 62),
    domain: scale.domain(),
    ticks: scale.ticks(TICKS),
    tickFormatter: scale.tickFormat(TICKS),
  };
}
