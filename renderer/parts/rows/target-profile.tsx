import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, grid, tooltip, yAxis } from '#renderer/charts/chart-style.ts';
import { Table, useText } from '#renderer/ui/index.ts';
import {
  formatCount,
  formatNumber,
  formatPercent,
  UNDEFINED_MARK,
} from '#shared/formatting/numbers.ts';
import type { ColumnProfile } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { ProfileTarget, RowProfile, Slice } from '#shared/model/rows.ts';
import { sum } from '#shared/tree/impurity.ts';
import { binAxis, classesOf, shorten, slicesOf } from './column-facts.ts';

export interface Against {
  request: ProfileTarget;
  /** The classes of the tree whose target this is. */
  labels?: string[] | null;
}

interface TargetProfileProps {
  column: ColumnProfile;
  profile: RowProfile;
  against: Against;
}

/** The target's class mix, or its mean, in each bin or level of a column. */
export function TargetProfile({ column, profile, against }: TargetProfileProps) {
  const text = useText();
  const { steps, data } = text;
  const { target } = against.request;
  const classes = classesOf(text, profile, against.labels);
  const hasClasses = classes.length > 0;
  const title = hasClasses ? steps.totalsAt(target) : steps.meanOf(target);
  const rest = [
    { ...profile.otherLevels, label: steps.otherLevels, tick: steps.otherLevels },
    { ...profile.missing, label: data.missingCell, tick: data.missingCell },
  ];
  const slices = [...slicesOf(text, column, profile), ...rest.filter(({ rows }) => rows > 0)];
  const series = hasClasses
    ? classes.map((entry, at) => ({
        ...entry,
        of: ({ classCounts }: Slice) =>
          sum(classCounts) > 0 ? classCounts[at] / sum(classCounts) : null,
      }))
    : [{ label: title, colour: 'var(--gini)', of: ({ mean }: Slice) => mean }];
  const format = (value: number | null) => {
    if (value === null) return UNDEFINED_MARK;
    return hasClasses ? formatPercent(value) : formatNumber(value);
  };
  const table = (
    <Table
      label={title}
      headings={[data.profile.value, data.profile.rows, ...series.map(({ label }) => label)]}
    >
      <tbody>
        {slices.map((slice, index) => (
          <tr key={index}>
            <td>{slice.label}</td>
            <td>{formatCount(slice.rows)}</td>
            {series.map(({ of }, at) => (
              <td key={at}>{format(of(slice))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
  return (
    <ChartFrame title={title} table={table} height={190} legend={hasClasses ? classes : undefined}>
      <BarChart data={slices} margin={CHART_MARGIN} barCategoryGap={1} maxBarSize={64}>
        <CartesianGrid {...grid} />
        <XAxis {...binAxis(column)} />
        <YAxis
          {...yAxis(hasClasses ? data.profile.share : shorten(title), 68)}
          {...(hasClasses && { domain: [0, 1], allowDataOverflow: true })}
          tickFormatter={format}
        />
        <Tooltip
          {...tooltip}
          labelFormatter={(_, [bar]) =>
            bar && `${bar.payload.label} · ${text.terms.rows(bar.payload.rows)}`
          }
          formatter={(value) => format(Number(value))}
        />
        {series.map(({ label, colour, of }, at) => (
          <Bar
            key={at}
            dataKey={of}
            name={label}
            stackId="mix"
            fill={colour}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ChartFrame>
  );
}

/** Profiles columns against a tree's target, with its classes in its colours. */
export function againstTree({ settings: { target }, model }: GrownTree): Against {
  const { labels, step } = model.target;
  return {
    request: { target, task: labels ? 'classification' : 'regression', targetStep: step },
    labels,
  };
}
