import {
  Bar,
  BarChart,
  CartesianGrid,
  ErrorBar,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, fullGrid, tooltip, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { Table } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import styles from './importance.module.css';

const MOST_BARS = 12;
const LONGEST_NAME = 18;

interface ImportanceChartProps {
  title: string;
  description: string;
  caution: string;
  measure: string;
  colour: string;
  format: (value: number) => string;
  bars: { column: string; value: number; spread?: number }[];
}

const shorten = (name: string) =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;

export function ImportanceChart(props: ImportanceChartProps) {
  const { title, description, caution, measure, colour, format } = props;
  const { importance: words } = useText();
  const bars = props.bars.toSorted((a, b) => b.value - a.value);
  const shown = bars.slice(0, MOST_BARS);
  const longest = Math.max(1, ...shown.map(({ column }) => shorten(column).length));
  const hasSpread = bars.some(({ spread }) => spread !== undefined);
  const table = (
    <Table label={title} headings={[words.column, measure, ...(hasSpread ? [words.spread] : [])]}>
      <tbody>
        {bars.map(({ column, value, spread }) => (
          <tr key={column}>
            <th scope="row">{column}</th>
            <td>{format(value)}</td>
            {spread !== undefined && <td>{format(spread)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
  return (
    <ChartFrame
      isCard
      title={title}
      description={description}
      height={Math.max(140, 50 + 22 * shown.length)}
      table={table}
      footer={
        <p className={styles.note}>
          {shown.length < bars.length && words.firstOf(shown.length, bars.length)} {caution}
        </p>
      }
    >
      <BarChart data={shown} layout="vertical" margin={CHART_MARGIN}>
        <CartesianGrid {...fullGrid} horizontal={false} />
        <XAxis {...xAxis(measure)} type="number" tickFormatter={(value: number) => format(value)} />
        <YAxis
          {...yAxis(words.column, 40 + 6.5 * longest)}
          type="category"
          dataKey="column"
          interval={0}
          tickFormatter={shorten}
        />
        <Tooltip {...tooltip} formatter={(value) => format(Number(value))} />
        <ReferenceLine x={0} stroke="var(--border-strong)" />
        <Bar
          dataKey="value"
          name={measure}
          fill={colour}
          barSize={12}
          radius={2}
          isAnimationActive={false}
        >
          {hasSpread && <ErrorBar dataKey="spread" direction="x" width={3} stroke="var(--text)" />}
        </Bar>
      </BarChart>
    </ChartFrame>
  );
}
