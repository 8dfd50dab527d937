import type { ComponentProps } from 'react';
import { CartesianGrid, Tooltip, YAxis } from 'recharts';
import { formatScore } from '#shared/formatting/numbers.ts';
import { grid, tooltip, yAxis } from './chart-style.ts';

interface ScoreScaleProps extends Pick<ComponentProps<typeof YAxis>, 'domain' | 'ticks'> {
  scoreName: string;
  /** Of the ticks. */
  decimals: number;
  /** The tooltip's heading at a place along the other axis. */
  nameOf: (place: number) => string;
}

/** The grid, upright axis and tooltip of a chart of scores. */
export function ScoreScale({ scoreName, decimals, nameOf, ...range }: ScoreScaleProps) {
  return (
    <>
      <CartesianGrid {...grid} />
      <YAxis
        {...yAxis(scoreName)}
        {...range}
        tickFormatter={(value: number) => formatScore(value, decimals)}
      />
      <Tooltip
        {...tooltip}
        labelFormatter={(place) => nameOf(Number(place))}
        formatter={(value) => formatScore(Number(value))}
      />
    </>
  );
}
