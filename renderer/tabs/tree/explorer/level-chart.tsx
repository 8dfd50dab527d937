import { Bar, BarChart, Tooltip, XAxis, YAxis } from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, tooltip, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { TallyTable, type NamedTally } from '#renderer/parts/arithmetic/tally-table.tsx';
import { useText } from '#renderer/ui/index.ts';
import { classColour } from '#shared/formatting/class-colours.ts';
import { fitText, textWidth } from '#shared/formatting/fit-text.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { ColumnCurve } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { markWeighted } from '#shared/wording/sizes.ts';
import { formatBrief } from '#shared/wording/workings.ts';

const MOST_BARS = 12;
const ROW_HEIGHT = 20;
const AXIS_HEIGHT = 54;
const LEAST_HEIGHT = 116;
const NAME = { fontSize: 11, mostWidth: 120, margin: 34 };

interface LevelChartProps {
  model: Model;
  column: string;
  curve: Extract<ColumnCurve, { kind: 'levels' }>;
}

/** Each level's rows by class, or its mean target. */
export function LevelChart({ model, column, curve }: LevelChartProps) {
  const { target, recipe } = model;
  const text = useText();
  const { labels } = target;
  const title = text.splits.byLevel(column);
  const groups = curve.levels.map(({ level, tally }) => ({
    name: level ?? `(${text.terms.condition.missing})`,
    tally,
  }));
  const largest = groups
    .toSorted((one, other) => other.tally.rows - one.tally.rows)
    .slice(0, MOST_BARS);
  const drawn = groups.filter((group) => largest.includes(group));
  const height = Math.max(LEAST_HEIGHT, drawn.length * ROW_HEIGHT + AXIS_HEIGHT);
  const longest = Math.max(...drawn.map(({ name }) => textWidth(name, NAME.fontSize)));
  const axisTitle = fitText(column, NAME.fontSize, height - AXIS_HEIGHT + ROW_HEIGHT);
  const valueName = labels
    ? text.splits[isWeighted(recipe) ? 'weight' : 'rows']
    : markWeighted(text, recipe, text.splits.meanOf(target.name));
  const series = labels?.map((name, label) => ({
    name,
    fill: classColour(label),
    dataKey: ({ tally }: NamedTally) => tally.classes[label] || null,
  })) ?? [
    { name: valueName, fill: 'var(--accent)', dataKey: ({ tally }: NamedTally) => tally.mean },
  ];

  return (
    <ChartFrame
      title={title}
      description={
        curve.levelCount > drawn.length &&
        text.splits.largestLevels(drawn.length, groups.length, curve.levelCount)
      }
      height={height}
      table={
        <TallyTable
          label={title}
          heading={text.splits.level}
          groups={groups}
          model={model}
          measure={measureOf(recipe.criterion)}
        />
      }
    >
      <BarChart data={drawn} layout="vertical" margin={CHART_MARGIN} maxBarSize={16}>
        <XAxis
          {...xAxis(valueName)}
          type="number"
          allowDecimals={!labels || isWeighted(recipe)}
          tickFormatter={formatBrief}
        />
        <YAxis
          {...yAxis(axisTitle, Math.min(longest, NAME.mostWidth) + NAME.margin)}
          type="category"
          dataKey="name"
          interval={0}
          tickFormatter={(name: string) => fitText(name, NAME.fontSize, NAME.mostWidth)}
        />
        <Tooltip {...tooltip} formatter={(value) => formatNumber(Number(value))} />
        {series
          .filter(({ dataKey }) => drawn.some((group) => dataKey(group) !== null))
          .map((bars) => (
            <Bar key={bars.name} {...bars} stackId="rows" isAnimationActive={false} />
          ))}
      </BarChart>
    </ChartFrame>
  );
}
