import { memo } from 'react';
import { Button } from 'react-aria-components';
import { Bar, BarChart, YAxis } from 'recharts';
import type { ColumnProfile } from '#shared/model/dataset.ts';
import { useText } from '../../app/text.ts';
import { Popover } from '../../ui/index.ts';
import { ColumnDetails } from './column-details.tsx';
import { barsOf, extentOf } from './column-facts.ts';
import styles from './data-grid.module.css';

const CHART = { height: 30, inset: 25, margin: { top: 0, right: 0, bottom: 0, left: 0 } };

interface ColumnHeaderProps {
  datasetId: number;
  rows: number;
  column: ColumnProfile;
  width: number;
}

export const ColumnHeader = memo(({ width, ...details }: ColumnHeaderProps) => {
  const text = useText();
  const { column } = details;
  const summary = (
    <Button className={styles.summary}>
      <span className={styles.name} title={column.name}>
        {column.name}
      </span>
      <span className={styles.facts}>
        <span>{text.data.types[column.type]}</span>
        <span data-warning={column.missing > 0 || undefined}>
          {text.data.missingCount(column.missing)}
        </span>
      </span>
      <span aria-hidden className={styles.histogram} data-type={column.type}>
        <BarChart
          width={width - CHART.inset}
          height={CHART.height}
          margin={CHART.margin}
          data={barsOf(text, column)}
          barCategoryGap={0.5}
          accessibilityLayer={false}
        >
          <YAxis hide domain={[0, 'dataMax']} />
          <Bar dataKey="rows" fill="currentColor" isAnimationActive={false} />
        </BarChart>
      </span>
      <span className={styles.extent}>{extentOf(text, column)}</span>
    </Button>
  );
  return (
    <Popover trigger={summary} label={text.data.profile.of(column.name)}>
      {({ close }) => <ColumnDetails {...details} onGrow={close} />}
    </Popover>
  );
});
