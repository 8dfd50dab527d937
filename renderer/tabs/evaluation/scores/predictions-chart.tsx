import {
  CartesianGrid,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
  ZAxis,
} from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, fullGrid, tooltip, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import type { Evaluation } from '#shared/model/evaluation.ts';
import { FiguresTable } from '#shared/report/figures-table.tsx';
import { predictionBands, sharedScale, TICKS } from '#shared/report/predictions.ts';

export const POINT_AREA = 24;

export function PredictionsChart({
  target,
  evaluation,
}: {
  target: string;
  evaluation: Evaluation;
}) {
  const words = useText().evaluation.predictions;
  const { points, metrics } = evaluation;
  const scale = sharedScale(points);
  const [low, high] = scale.domain();
  const axis = {
    type: 'number' as const,
    domain: [low, high],
    ticks: scale.ticks(TICKS),
    tickFormatter: formatNumber,
  };
  return (
    <ChartFrame
      isCard
      title={words.title}
      description={words.caption(points.length, metrics.rows)}
      table={
        <FiguresTable label={words.title} headings={words.bands} rows={predictionBands(points)} />
      }
    >
      <ScatterChart margin={{ ...CHART_MARGIN, right: 28 }}>
        <CartesianGrid {...fullGrid} />
        <XAxis
          {...xAxis(words.actual(target))}
          {...axis}
          dataKey="actual"
          name={words.actual(target)}
        />
        <YAxis
          {...yAxis(words.predicted(target), 76)}
          {...axis}
          dataKey="predicted"
          name={words.predicted(target)}
        />
        <ZAxis range={[POINT_AREA, POINT_AREA]} />
        <Tooltip {...tooltip} formatter={(value) => formatNumber(Number(value))} />
        <Scatter data={points} fill="var(--accent)" fillOpacity={0.35} isAnimationActive={false} />
        <ReferenceLine
          segment={[
            { x: low, y: low },
            { x: high, y: high },
          ]}
          stroke="var(--text-muted)"
          strokeDasharray="5 4"
        />
      </ScatterChart>
    </ChartFrame>
  );
}
