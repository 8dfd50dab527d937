import type { ReactElement } from 'react';
import { formatNumber } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import type { Evaluation } from '../model/evaluation.ts';
import { sharedScale, TICKS } from './predictions.ts';

const SIZE = { width: 440, height: 390 };
const PLOT = { left: 76, right: 416, top: 10, bottom: 344 };

interface Props {
  text: Messages;
  target: string;
  points: Evaluation['points'];
}

/** Plain SVG, because Recharts draws nothing outside a browser. */
export function PredictionsSvg({ text, target, points }: Props): ReactElement {
  const words = text.evaluation.predictions;
  const { left, right, top, bottom } = PLOT;
  const x = sharedScale(points).range([left, right]);
  const y = x.copy().range([bottom, top]);
  return (
    <svg
      className="predictions"
      viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
      role="img"
      aria-label={words.title}
    >
      {x.ticks(TICKS).map((tick) => (
        <g key={tick}>
          <path d={`M${left} ${y(tick)}H${right}M${x(tick)} ${top}V${bottom}`} />
          <text x={x(tick)} y={bottom + 16} textAnchor="middle">
            {formatNumber(tick)}
          </text>
          <text x={left - 8} y={y(tick) + 4} textAnchor="end">
            {formatNumber(tick)}
          </text>
        </g>
      ))}
      {points.map(({ actual, predicted }, index) => (
        <circle key={index} cx={x(actual).toFixed(1)} cy={y(predicted).toFixed(1)} r={2.5} />
      ))}
      <line x1={left} y1={bottom} x2={right} y2={top} />
      <text x={(left + right) / 2} y={SIZE.height - 6} textAnchor="middle">
        {words.actual(target)}
      </text>
      <text transform={`translate(12 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {words.predicted(target)}
      </text>
    </svg>
  );
}
