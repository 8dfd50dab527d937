import { memo } from 'react';
import { useXAxisScale, useYAxisScale } from 'recharts';

export interface Dot {
  x: number;
  y: number;
  colour: string;
  isHollow?: boolean;
}

interface DotsProps {
  dots: readonly Dot[];
  radius: number;
  opacity: number;
}

/** Plain points inside a chart. Recharts' own Scatter is too slow to redraw a thousand in a drag. */
export const Dots = memo(function Dots({ dots, radius, opacity }: DotsProps) {
  const [across, up] = [useXAxisScale(), useYAxisScale()];
  if (!across || !up) return null;
  return (
    <g pointerEvents="none" fillOpacity={opacity}>
      {dots.map(({ x, y, colour, isHollow }, index) => (
        <circle
          key={index}
          cx={across(x)}
          cy={up(y)}
          r={isHollow ? radius - 0.5 : radius}
          fill={isHollow ? 'none' : colour}
          stroke={isHollow ? colour : 'var(--surface)'}
          strokeWidth={isHollow ? 1 : 0.5}
        />
      ))}
    </g>
  );
});
