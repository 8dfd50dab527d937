import type { ReactElement } from 'react';
import { fitText, textWidth } from '../formatting/fit-text.ts';
import { INK } from './ink.ts';

const FONT_SIZE = 11;
const HEIGHT = 18;
const PADDING = 7;

interface Props {
  /** Its middle. */
  x: number;
  y: number;
  label: string;
  mostWidth: number;
}

export function SvgPill({ x, y, label, mostWidth }: Props): ReactElement {
  const shown = fitText(label, FONT_SIZE, mostWidth - 2 * PADDING);
  const width = Math.round(textWidth(shown, FONT_SIZE)) + 2 * PADDING;
  return (
    <g transform={`translate(${x} ${y})`}>
      {shown !== label && <title>{label}</title>}
      <rect
        x={-width / 2}
        y={-HEIGHT / 2}
        width={width}
        height={HEIGHT}
        rx={HEIGHT / 2}
        fill={INK.paper}
        stroke={INK.line}
      />
      <text y={4} textAnchor="middle" fontSize={FONT_SIZE}>
        {shown}
      </text>
    </g>
  );
}
