import { scaleLinear } from 'd3-scale';
import { useMemo } from 'react';
import { ReferenceLine } from 'recharts';
import { Dots } from '#renderer/charts/dots.tsx';
import type { Distribution, Span } from '#shared/model/insight.ts';
import type { Branch } from '#shared/model/splits.ts';

const TICKS = 4;

export function targetAxis(points: Distribution['points']) {
  const amounts = points.map(({ y }) => y);
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
  const scale = scaleLinear()
    .domain(low < high ? [low, high] : [low - 1, high + 1])
    .nice(TICKS);
  return { domain: scale.domain(), ticks: scale.ticks(TICKS), allowDataOverflow: true };
}

interface TargetDotsProps {
  points: Distribution['points'];
  span: Span;
  cut: number | null;
  branches: Branch[];
}

/** Rows as dots, under each branch's mean. An outlier beyond the axis is drawn at its end. */
export function TargetDots({ points, span: [from, to], cut, branches }: TargetDotsProps) {
  const dots = useMemo(
    () =>
      points.map(({ x, y }) => ({
        x: Math.min(to, Math.max(from, x)),
        y,
        colour: 'var(--accent)',
        isHollow: x < from || x > to,
      })),
    [points, from, to],
  );
  return (
    <>
      <Dots dots={dots} radius={2.5} opacity={0.4} />
      {cut !== null &&
        [from, to].map((end, side) => (
          <ReferenceLine
            key={side}
            segment={[
              { x: end, y: branches[side].tally.mean },
              { x: cut, y: branches[side].tally.mean },
            ]}
            stroke="var(--text)"
            strokeWidth={2}
          />
        ))}
    </>
  );
}
