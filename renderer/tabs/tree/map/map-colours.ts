import { scaleLinear } from 'd3-scale';
import { classColour } from '#shared/formatting/class-colours.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import type { DecisionMap } from '#shared/model/insight.ts';
import type { Model } from '#shared/model/tree.ts';

const STEPS_IN_LEGEND = 5;
const MOST_CLASSES_IN_LEGEND = 26;

export interface MapColours {
  /** Of a position in the labels, or of an amount. */
  of: (outcome: number) => string;
  legend: { label: string; colour: string }[];
}

export function mapColours({ target: { labels } }: Model, { points }: DecisionMap): MapColours {
  const outcomes = points.map(({ actual }) => actual);
  if (labels) {
    const legend = labels.map((label, index) => ({ label, colour: classColour(index) }));
    return { of: classColour, legend: labels.length > MOST_CLASSES_IN_LEGEND ? [] : legend };
  }
  const percent = scaleLinear([Math.min(...outcomes), Math.max(...outcomes)], [0, 100]).clamp(true);
  const of = (amount: number) =>
    `color-mix(in oklch, ${classColour(4)} ${percent(amount).toFixed(0)}%, ${classColour(1)})`;
  const steps = percent.ticks(STEPS_IN_LEGEND);
  return { of, legend: steps.map((step) => ({ label: formatNumber(step), colour: of(step) })) };
}
