import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, grid, line, tooltip, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { valueAxis } from '#renderer/parts/value-axis.ts';
import { InTurn, Section, Table, useText } from '#renderer/ui/index.ts';
import { definitionOf } from '#shared/criteria/index.ts';
import type { Span } from '#shared/model/inspection.ts';
import type { Criterion } from '#shared/model/options.ts';
import type { Candidate, ColumnCurve } from '#shared/model/splits.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { formatThreshold } from '#shared/wording/conditions.ts';
import { formatBrief, formatImpurity } from '#shared/wording/workings.ts';
import { ThresholdHandle } from '../editing/threshold-handle.tsx';
import styles from './explorer.module.css';

const MOST_DOTS = 30;

interface ThresholdChartProps {
  criterion: Criterion;
  candidate: Candidate;
  curve: Extract<ColumnCurve, { kind: 'thresholds' }>;
  span: Span;
}

export function ThresholdChart({ criterion, candidate, curve, span }: ThresholdChartProps) {
  const text = useText();
  const { column, branches } = candidate;
  const { condition } = branches[0];
  const title = text.splits.byThreshold(column);
  const points = curve.points.filter(({ threshold }) => Number.isFinite(threshold));
  if (points.length === 0) {
    return (
      <Section title={title}>
        <p className={styles.note}>{text.splits.noThreshold}</p>
      </Section>
    );
  }

  const best = 'threshold' in condition ? condition.threshold : null;
  const scoreName = candidate.c45 ? text.splits.c45.plainGain : text.splits.score[criterion];
  const colour = definitionOf(criterion).colour;
  const showCut = (threshold: number) => `≤ ${formatThreshold(threshold, condition.type)}`;
  const showScore = (score: number) => formatImpurity(score, measureOf(criterion));

  const table = (
    <Table label={title}>
      <thead>
        <tr>
          <th>{text.splits.threshold}</th>
          <th>{scoreName}</th>
        </tr>
      </thead>
      <tbody>
        {points.map(({ threshold, score }) => (
          <tr key={threshold} data-selected={threshold === best}>
            <td>{showCut(threshold)}</td>
            <td>{showScore(score)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
  return (
    <ChartFrame title={title} table={table} height={150}>
      <LineChart data={points} margin={CHART_MARGIN} accessibilityLayer={false}>
        <CartesianGrid {...grid} />
        <XAxis {...xAxis(column)} {...valueAxis(span, condition.type)} dataKey="threshold" />
        <YAxis {...yAxis(scoreName, 76)} tickCount={4} tickFormatter={formatBrief} />
        <InTurn>
          <Tooltip
            {...tooltip}
            labelFormatter={(threshold) => `${column} ${showCut(Number(threshold))}`}
            formatter={(score) => showScore(Number(score))}
          />
        </InTurn>
        <Line
          {...line(colour)}
          dataKey="score"
          name={scoreName}
          dot={points.length <= MOST_DOTS && { r: 2, fill: colour }}
        />
        <ThresholdHandle candidate={candidate} cuts={points} />
      </LineChart>
    </ChartFrame>
  );
}
