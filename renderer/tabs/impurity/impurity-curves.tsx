import { useState } from 'react';
import {
  CartesianGrid,
  Line,
  LineChart,
  Tooltip,
  XAxis,
  YAxis,
  ReferenceDot,
  ReferenceLine,
} from 'recharts';
import { ChartFrame } from '#renderer/charts/chart-frame.tsx';
import { CHART_MARGIN, grid, line, tooltip, xAxis, yAxis } from '#renderer/charts/chart-style.ts';
import { ComboBox, Table, useText } from '#renderer/ui/index.ts';
import { formatPercent, formatScore, formatCount } from '#shared/formatting/numbers.ts';
import type { Model } from '#shared/model/tree.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { childrenOf, tallyOf } from '#shared/tree/nodes.ts';
import { formatCondition } from '#shared/wording/conditions.ts';
import { markWeighted } from '#shared/wording/sizes.ts';
import { CURVES, pointOf, tellingClass, type CurvePoint } from './curve-points.ts';
import styles from './impurity.module.css';

const MEASURES = ['gini', 'entropy'] as const;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const MOST_BRANCHES_DRAWN = 9;
const MOST_BRANCHES_TABLED = 200;
const LEVELS_NAMED = 3;

interface ImpurityCurvesProps {
  model: Model;
  labels: string[];
  node: number;
}

export function ImpurityCurves({ model, labels, node }: ImpurityCurvesProps) {
  const text = useText();
  const { impurity: words, terms } = text;
  const { tree } = model;
  const [chosen, setChosen] = useState<string | null>(null);
  const usual = labels.length === 2 ? 1 : tellingClass(tree, node);
  const label = chosen !== null && labels.includes(chosen) ? labels.indexOf(chosen) : usual;
  const markOf = (at: number, name: string): Mark => ({
    name,
    rows: tree.rows[at],
    ...pointOf(tallyOf(tree, at), label),
  });
  const own = markOf(node, words.thisNode);
  const branches = childrenOf(tree, node)
    .map((child) => markOf(child, formatCondition(terms, conditionOf(model, child), LEVELS_NAMED)))
    .toSorted((a, b) => b.rows - a.rows);
  const drawn = branches.slice(0, MOST_BRANCHES_DRAWN);
  const shareTitle = markWeighted(text, model.recipe, words.shareOf(labels[label]));
  const footer = (
    <>
      <MarkKey branches={drawn} hidden={branches.length - drawn.length} />
      {labels.length > 2 && (
        <ComboBox
          label={words.againstTheRest}
          labelPlacement="beside"
          options={labels.map((value) => ({ value, label: value }))}
          value={labels[label]}
          onChange={setChosen}
        />
      )}
      <p className={styles.note}>{labels.length > 2 ? words.manyClassesHint : words.curvesHint}</p>
    </>
  );
  return (
    <ChartFrame
      isCard
      title={words.curvesTitle}
      height={270}
      legend={MEASURES.map((measure) => ({
        label: terms.criterion[measure],
        colour: `var(--${measure})`,
      }))}
      table={
        <MarkTable
          marks={[own, ...branches.slice(0, MOST_BRANCHES_TABLED)]}
          shareTitle={shareTitle}
        />
      }
      footer={footer}
    >
      <LineChart data={CURVES} margin={CHART_MARGIN}>
        <CartesianGrid {...grid} />
        <XAxis
          {...xAxis(shareTitle)}
          dataKey="share"
          type="number"
          ticks={QUARTERS}
          padding={{ left: 10 }}
          tickFormatter={(share: number) => formatPercent(share)}
        />
        <YAxis
          {...yAxis(words.impurityAxis)}
          domain={[0, 1]}
          ticks={QUARTERS}
          tickFormatter={(value: number) => formatScore(value, 2)}
        />
        <Tooltip
          {...tooltip}
          labelFormatter={(share) => formatPercent(Number(share))}
          formatter={(value) => formatScore(Number(value))}
        />
        {MEASURES.map((measure) => (
          <Line
            key={measure}
            {...line(`var(--${measure})`)}
            dataKey={measure}
            name={terms.criterion[measure]}
            activeDot={{ r: 3 }}
          />
        ))}
        {MEASURES.map((measure) => (
          <Marks key={measure} measure={measure} own={own} branches={drawn} />
        ))}
      </LineChart>
    </ChartFrame>
  );
}

/** A node's place on the curves. */
interface Mark extends CurvePoint {
  name: string;
  rows: number;
}

interface MarksProps {
  measure: 'gini' | 'entropy';
  own: Mark;
  branches: Mark[];
}

function Marks({ measure, own, branches }: MarksProps) {
  const colour = `var(--${measure})`;
  const place = (mark: Mark) => ({ x: mark.share, y: mark[measure] });
  return (
    <>
      {branches.length === 2 && (
        <ReferenceLine
          segment={[place(branches[0]), place(branches[1])]}
          stroke={colour}
          strokeDasharray="3 3"
        />
      )}
      {branches.map((branch, index) => (
        <ReferenceDot
          key={index}
          {...place(branch)}
          r={8}
          fill="var(--surface)"
          stroke={colour}
          label={{ value: index + 1, fill: colour, fontSize: 10, fontWeight: 600 }}
        />
      ))}
      <ReferenceDot {...place(own)} r={5} fill={colour} stroke="var(--surface)" />
    </>
  );
}

function MarkKey({ branches, hidden }: { branches: Mark[]; hidden: number }) {
  const { impurity: words } = useText();
  return (
    <ul className={styles.key}>
      <li>
        <span className={styles.ownMark} /> {words.thisNode}
      </li>
      {branches.map(({ name }, index) => (
        <li key={index}>
          <span className={styles.branchMark}>{index + 1}</span> {name}
        </li>
      ))}
      {hidden > 0 && <li>{words.smallerBranches(hidden)}</li>}
    </ul>
  );
}

function MarkTable({ marks, shareTitle }: { marks: Mark[]; shareTitle: string }) {
  const { impurity: words, terms } = useText();
  return (
    <Table
      label={words.curvesTitle}
      headings={[words.node, words.rows, shareTitle, terms.criterion.gini, terms.criterion.entropy]}
      rows={marks.map(({ name, rows, share, gini, entropy }) => [
        name,
        formatCount(rows),
        formatPercent(share, 1),
        formatScore(gini),
        formatScore(entropy),
      ])}
    />
  );
}
