import { memo } from 'react';
import { Area } from 'recharts';
import { classColour } from '#shared/formatting/class-colours.ts';
import type { Distribution } from '#shared/model/insight.ts';
import { mergeTallies, sum } from '#shared/tree/impurity.ts';

const MOST_CLASSES = 26;

interface Step {
  middle: number;
  classes: number[];
}

interface Series {
  name: string;
  colour: string;
  valueOf: (step: Step) => number;
}

/** A step turns halfway between two points, so an empty bin at each end closes the outline. */
export function steppedBins(bins: Distribution['bins']): Step[] {
  const steps = bins.map(({ from, to, tally }) => ({
    middle: from / 2 + to / 2,
    classes: tally.classes,
  }));
  const width = bins[0].to - bins[0].from;
  return [
    { middle: steps[0].middle - width, classes: [] },
    ...steps,
    { middle: steps[steps.length - 1].middle + width, classes: [] },
  ];
}

export function classSeries(
  bins: Distribution['bins'],
  labels: readonly string[],
  otherName: string,
): Series[] {
  const totals = mergeTallies(bins.map(({ tally }) => tally)).classes;
  const present = [...totals.keys()]
    .filter((label) => totals[label] > 0)
    .toSorted((a, b) => totals[a] - totals[b]);
  const seriesOf = (name: string, colour: string, members: number[]): Series => ({
    name,
    colour,
    valueOf: ({ classes }) => sum(members.map((label) => classes[label] ?? 0)),
  });
  const others = present.slice(0, -MOST_CLASSES);
  // Rarer classes lie on the axis, where their shape is easiest to read.
  return [
    ...(others.length > 0 ? [seriesOf(otherName, 'var(--neutral-mark)', others)] : []),
    ...present
      .slice(-MOST_CLASSES)
      .map((label) => seriesOf(labels[label], classColour(label), [label])),
  ];
}

export const ClassAreas = memo(function ClassAreas({ series }: { series: Series[] }) {
  return series.map(({ name, colour, valueOf }, index) => (
    <Area
      key={index}
      type="step"
      stackId="classes"
      name={name}
      dataKey={valueOf}
      fill={colour}
      fillOpacity={0.9}
      stroke="none"
      activeDot={false}
      isAnimationActive={false}
    />
  ));
});
