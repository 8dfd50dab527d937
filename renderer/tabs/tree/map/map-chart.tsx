import { useMemo, useRef } from 'react';
import { ScatterChart, XAxis, YAxis } from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, LETTERING, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { Dots } from '#renderer/charts/dots.tsx';
import { valueAxis } from '#renderer/parts/value-axis.ts';
import { Note, useText, useSize } from '#renderer/ui/index.ts';
import { fitText } from '#shared/formatting/fit-text.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { DecisionMap, MapAxis } from '#shared/model/inspection.ts';
import type { Model } from '#shared/model/tree.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import { formatThreshold } from '#shared/wording/conditions.ts';
import styles from './map.module.css';
import { mapColours, RegionTable, Regions } from './regions.tsx';

const HEADING_HEIGHT = 36;
const LEAST_HEIGHT = 200;
const AXIS_WIDTH = { numbers: 76, levels: 130, title: 36 };
const MOST_HELD_NAMED = 6;

interface MapChartProps {
  model: Model;
  map: DecisionMap;
  selected: number;
}

export function MapChart({ model, map, selected }: MapChartProps) {
  const text = useText();
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const colours = useMemo(() => mapColours(model, map), [model, map]);
  const dots = useMemo(
    () =>
      map.points.map(({ x, y, actual, isOnMap }) => ({
        x,
        y,
        colour: colours.of(actual),
        isHollow: !isOnMap,
      })),
    [map, colours],
  );
  const regions = { model, regions: map.regions, selected, colours };
  const left = map.y.levels ? AXIS_WIDTH.levels : AXIS_WIDTH.numbers;

  return (
    <>
      <div ref={ref} className={styles.plot}>
        {size && (
          <ChartFrame
            title={text.map.title}
            legend={colours.legend}
            table={<RegionTable {...regions} />}
            height={Math.max(LEAST_HEIGHT, size.height - HEADING_HEIGHT)}
          >
            <ScatterChart margin={CHART_MARGIN}>
              <XAxis
                dataKey="x"
                {...xAxis(map.x.column)}
                {...scaleOf(map.x, (size.width - left) / map.x.span[1])}
              />
              <YAxis {...yAxis(map.y.column, left)} {...scaleOf(map.y, left - AXIS_WIDTH.title)} />
              <Regions {...regions} />
              <Dots dots={dots} radius={3} opacity={0.9} />
            </ScatterChart>
          </ChartFrame>
        )}
      </div>
      <Note>{caption(text, model, map)}</Note>
    </>
  );
}

/** `room` is the width that one level's name may take. */
function scaleOf({ span, type, levels }: MapAxis, room: number) {
  const axis = valueAxis(span, type);
  if (!levels) return axis;
  return {
    ...axis,
    interval: 0,
    ticks: levels.map((_, position) => position + 0.5),
    tickFormatter: (place: number) =>
      fitText(levels[Math.floor(place)] ?? '', LETTERING.fontSize, room),
  };
}

function caption(text: Messages, { tree }: Model, map: DecisionMap): string {
  const words = text.map;
  const { held, points, regions, placedRows, unplacedRows } = map;
  const values = held.slice(0, MOST_HELD_NAMED).map(({ column, type, value }) => {
    const shown = typeof value === 'number' ? formatThreshold(value, type) : value;
    return `${column} = ${shown ?? text.terms.condition.missing}`;
  });
  if (held.length > values.length) values.push(words.moreHeld(held.length - values.length));
  return [
    words.key(points.length, placedRows),
    held.length > 0 ? words.held(values.join(', ')) : words.exact,
    points.some(({ isOnMap }) => !isOnMap) && words.hollow,
    unplacedRows > 0 && words.unplaced(unplacedRows),
    regions.some(({ node }) => !isLeaf(tree, node)) && words.coarse,
  ]
    .filter(Boolean)
    .join(' ');
}
