import { useMemo } from 'react';
import { CartesianGrid, ComposedChart, XAxis, YAxis } from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, grid, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { TallyTable } from '#renderer/parts/arithmetic/tally-table.tsx';
import { valueAxis } from '#renderer/parts/value-axis.ts';
import { useText } from '#renderer/ui/text.ts';
import type { ColumnType } from '#shared/model/columns.ts';
import type { Distribution, Span } from '#shared/model/insight.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Candidate } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { measureOf, sum } from '#shared/tree/impurity.ts';
import { formatThreshold } from '#shared/wording/conditions.ts';
import { formatBrief } from '#shared/wording/workings.ts';
import { ClassAreas, classSeries, steppedBins } from './class-areas.tsx';
import { CutLine } from './cut-line.tsx';
import styles from './explorer.module.css';
import { TargetDots, targetAxis } from './target-dots.tsx';

/** As wide as the gain curve's, so that the two plots line up. */
const AXIS_WIDTH = 76;

interface DistributionChartProps {
  model: Model;
  candidate: Candidate;
  distribution: Distribution;
  /** The gain curve's. */
  span: Span;
}

/** A number's histogram by class, or its scatter against the target, with the cut drawn through. */
export function DistributionChart({
  model,
  candidate,
  distribution,
  span,
}: DistributionChartProps) {
  const text = useText();
  const words = text.distribution;
  const { target, recipe } = model;
  const { column, branches } = candidate;
  const { condition } = branches[0];
  const { bins, points, missingRows } = distribution;
  const steps = useMemo(() => steppedBins(bins), [bins]);
  const series = useMemo(
    () => target.labels && classSeries(bins, target.labels, words.otherClasses),
    [bins, target, words],
  );
  const cut = 'threshold' in condition ? condition.threshold : null;
  const title = series ? words.byClass(column) : words.against(target.name, column);
  const rows = sum(bins.map(({ tally }) => tally.rows));
  const notes = [
    !series && cut !== null && words.means,
    !series && points.length < rows && words.sampled(points.length, rows),
    missingRows > 0 && words.missing(missingRows),
  ].filter(Boolean);
  const table = (
    <TallyTable
      label={title}
      heading={column}
      groups={namedBins(bins, condition.type)}
      model={model}
      measure={measureOf(recipe.criterion)}
    />
  );
  const amount = text.splits[isWeighted(recipe) ? 'weight' : 'rows'];

  return (
    <ChartFrame
      title={title}
      table={table}
      height={series ? 140 : 180}
      footer={notes.length > 0 && <p className={styles.note}>{notes.join(' ')}</p>}
    >
      <ComposedChart data={steps} margin={CHART_MARGIN}>
        <CartesianGrid {...grid} />
        <XAxis {...xAxis(column)} {...valueAxis(span, condition.type)} dataKey="middle" />
        <YAxis
          {...yAxis(series ? amount : target.name, AXIS_WIDTH)}
          {...(series ? { tickCount: 3 } : targetAxis(points))}
          tickFormatter={formatBrief}
        />
        {series ? (
          <ClassAreas series={series} />
        ) : (
          <TargetDots points={points} span={span} cut={cut} branches={branches} />
        )}
        <CutLine candidate={candidate} />
      </ComposedChart>
    </ChartFrame>
  );
}

function namedBins(bins: Distribution['bins'], type: ColumnType) {
  const show = (edge: number) => formatThreshold(edge, type);
  return bins
    .map(({ from, to, tally }, index) => {
      const ends = [index > 0 && `> ${show(from)}`, index < bins.length - 1 && `≤ ${show(to)}`];
      return { name: ends.filter(Boolean).join(', '), tally };
    })
    .filter(({ tally }) => tally.rows > 0);
}
