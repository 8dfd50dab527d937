import {
  Area,
  AreaChart,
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
import { CHART_MARGIN, grid, tooltip, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatInterval, formatCount, formatNumber } from '#shared/formatting/numbers.ts';
import type { Evaluation } from '#shared/model/evaluation.ts';
import { FiguresTable } from '#shared/report/figures-table.tsx';
import styles from './evaluation.module.css';
import { POINT_AREA } from './predictions-chart.tsx';
import {
  residualBands,
  residualBins,
  residualLimits,
  residualsOf,
  type Residual,
} from './residuals.ts';

const MARGIN = { ...CHART_MARGIN, right: 28 };
const ZERO_LINE = { stroke: 'var(--text-muted)', strokeDasharray: '5 4' };

export function ResidualCharts({ target, evaluation }: { target: string; evaluation: Evaluation }) {
  const residuals = residualsOf(evaluation.points);
  return (
    <div className={styles.residuals}>
      <ByPrediction target={target} residuals={residuals} />
      <Histogram residuals={residuals} />
    </div>
  );
}

function residualAxis(residuals: Residual[]) {
  const [low, high] = residualLimits(residuals);
  const ticks = [low, low / 2, 0, high / 2, high];
  return { type: 'number' as const, domain: [low, high], ticks, tickFormatter: formatNumber };
}

function ByPrediction({ target, residuals }: { target: string; residuals: Residual[] }) {
  const text = useText();
  const words = text.uncertainty.residuals;
  const predicted = text.evaluation.predictions.predicted(target);
  const bands = residualBands(residuals);
  return (
    <ChartFrame
      isCard
      title={words.title}
      description={words.description}
      table={<FiguresTable label={words.title} headings={words.bands} rows={bands} />}
    >
      <ScatterChart margin={MARGIN}>
        <CartesianGrid {...grid} />
        <XAxis
          {...xAxis(predicted)}
          type="number"
          domain={['auto', 'auto']}
          tickFormatter={formatNumber}
          dataKey="predicted"
          name={predicted}
        />
        <YAxis
          {...yAxis(words.residual, 76)}
          {...residualAxis(residuals)}
          dataKey="residual"
          name={words.residual}
        />
        <ZAxis range={[POINT_AREA, POINT_AREA]} />
        <ReferenceLine y={0} {...ZERO_LINE} />
        <Tooltip {...tooltip} formatter={(value) => formatNumber(Number(value))} />
        <Scatter
          data={residuals}
          fill="var(--accent)"
          fillOpacity={0.35}
          isAnimationActive={false}
        />
      </ScatterChart>
    </ChartFrame>
  );
}

function Histogram({ residuals }: { residuals: Residual[] }) {
  const words = useText().uncertainty.residuals;
  const bins = residualBins(residuals).map(({ from, to, rows }) => ({
    middle: (from + to) / 2,
    range: formatInterval([from, to], formatNumber),
    rows,
  }));
  return (
    <ChartFrame
      isCard
      title={words.spreadTitle}
      description={words.spreadDescription(residuals.length)}
      table={
        <FiguresTable
          label={words.spreadTitle}
          headings={[words.residual, words.rows]}
          rows={bins.map(({ range, rows }) => [range, formatCount(rows)])}
        />
      }
    >
      <AreaChart data={bins} margin={MARGIN}>
        <CartesianGrid {...grid} />
        <XAxis {...xAxis(words.residual)} {...residualAxis(residuals)} dataKey="middle" />
        <YAxis {...yAxis(words.rows)} allowDecimals={false} />
        <Tooltip
          {...tooltip}
          labelFormatter={(at) => bins.find(({ middle }) => middle === at)?.range}
        />
        <Area
          type="step"
          dataKey="rows"
          name={words.rows}
          stroke="var(--accent)"
          fill="var(--accent)"
          fillOpacity={0.35}
          isAnimationActive={false}
        />
        <ReferenceLine x={0} {...ZERO_LINE} />
      </AreaChart>
    </ChartFrame>
  );
}
