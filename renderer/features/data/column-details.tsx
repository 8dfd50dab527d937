import { Network } from 'lucide-react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatCount, formatPercent } from '#shared/formatting/numbers.ts';
import type { ColumnProfile } from '#shared/model/dataset.ts';
import { useText } from '../../app/text.ts';
import { useGrowTree } from '../../app/use-grow-tree.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { CHART_MARGIN, grid, tooltip, xAxis, yAxis } from '../../charts/chart-style.ts';
import { Button, Table } from '../../ui/index.ts';
import { RetypeControl } from '../import/retype-control.tsx';
import styles from './column-details.module.css';
import { barsOf, formatValue } from './column-facts.ts';

const LONGEST_TICK = 22;

interface ColumnProps {
  rows: number;
  column: ColumnProfile;
}

interface ColumnDetailsProps extends ColumnProps {
  datasetId: number;
  onGrow: () => void;
}

export function ColumnDetails({ datasetId, rows, column, onGrow }: ColumnDetailsProps) {
  const { data } = useText();
  const { grow } = useGrowTree();
  const facts = [
    [
      data.headings.missing,
      `${formatCount(column.missing)} (${formatPercent(column.missing / rows)})`,
    ],
    [data.headings.distinct, formatCount(column.distinct)],
  ];
  if ('range' in column && column.range) {
    facts.push([data.profile.mean, formatValue(column, column.range.mean)]);
  }
  const predict = () => {
    onGrow();
    grow(datasetId, { target: column.name }, 'tree');
  };
  return (
    <div className={styles.details}>
      <h2 className={styles.name}>{column.name}</h2>
      <RetypeControl datasetId={datasetId} column={column} />
      <dl className={styles.facts}>
        {facts.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {column.distinct > 0 && <Distribution rows={rows} column={column} />}
      <Button variant="primary" icon={Network} isDisabled={column.distinct === 0} onPress={predict}>
        {data.profile.predict}
      </Button>
    </div>
  );
}

function Distribution({ rows, column }: ColumnProps) {
  const text = useText();
  const words = text.data.profile;
  const bars = barsOf(text, column);
  const isPartial = 'topLevels' in column && bars.length < column.distinct;
  const title = isPartial ? words.commonest(bars.length) : words.distribution;
  const table = (
    <Table label={title}>
      <thead>
        <tr>
          <th>{words.value}</th>
          <th>{words.rows}</th>
          <th>{words.share}</th>
        </tr>
      </thead>
      <tbody>
        {bars.map((bar, index) => (
          <tr key={index}>
            <td>{bar.label}</td>
            <td>{formatCount(bar.rows)}</td>
            <td>{formatPercent(bar.rows / rows, 1)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
  return (
    <ChartFrame title={title} table={table} height={190}>
      <BarChart data={bars} margin={CHART_MARGIN} barCategoryGap={1} maxBarSize={64}>
        <CartesianGrid {...grid} />
        <XAxis
          {...xAxis(shorten(column.name))}
          dataKey="tick"
          tickFormatter={shorten}
          interval="equidistantPreserveStart"
          minTickGap={12}
        />
        <YAxis {...yAxis(words.rows, 68)} allowDecimals={false} tickFormatter={formatCount} />
        <Tooltip
          {...tooltip}
          labelFormatter={(_, [bar]) => bar?.payload.label}
          formatter={(count) => formatCount(Number(count))}
        />
        <Bar dataKey="rows" name={words.rows} fill="var(--accent)" isAnimationActive={false} />
      </BarChart>
    </ChartFrame>
  );
}

function shorten(label: string): string {
  return label.length > LONGEST_TICK + 2 ? `${label.slice(0, LONGEST_TICK)}…` : label;
}
