import { useId, useMemo, useState, type ReactNode } from 'react';
import { PositivePicker } from '#renderer/parts/positive-picker.tsx';
import { classNames, NumberField, useText } from '#renderer/ui/index.ts';
import {
  formatInterval,
  formatExact,
  formatCount,
  formatScore,
  formatWeight,
} from '#shared/formatting/numbers.ts';
import type { Costs, Threshold } from '#shared/model/decision.ts';
import {
  type Curves,
  type OperatingPoint,
  isClassification,
  type Evaluation,
} from '#shared/model/evaluation.ts';
import { CURVE_KINDS } from '#shared/report/curve-series.ts';
import { FiguresTable } from '#shared/report/figures-table.tsx';
import { classInterval } from '#shared/scoring/f1-intervals.ts';
import { CurveChart } from './curve-chart.tsx';
import styles from './curves.module.css';
import { nearestStop, stopsOf } from './stops.ts';

const ERRORS = ['falsePositive', 'falseNegative'] as const;
const EVEN_COSTS = { falsePositive: 1, falseNegative: 1 };

interface Props {
  evaluation: Evaluation;
  curves: Curves;
  saved?: Threshold;
  onPositive: (label: string) => void;
  note?: ReactNode;
  /** What can be done with the slider's threshold and the costs. */
  children?: (share: number, costs: Costs) => ReactNode;
}

export function CurvesBoard({ evaluation, curves, saved, onPositive, note, children }: Props) {
  const { curves: words, terms } = useText();
  const id = useId();
  const stops = useMemo(() => stopsOf(curves), [curves]);
  // A move holds until the tree is given another threshold.
  const [moved, setMoved] = useState<{ from: number | undefined; to: number }>();
  const [costs, setCosts] = useState<Costs>(
    saved?.rule.kind === 'lowest-cost' ? saved.rule : EVEN_COSTS,
  );
  const wanted = moved && moved.from === saved?.share ? moved.to : saved?.share;
  const position = wanted === undefined ? stops.length >> 1 : nearestStop(stops, wanted);
  const stop = stops[position];
  const { on, metrics } = evaluation;
  const labels = isClassification(metrics) ? metrics.labels : [];
  const classes = isClassification(metrics) ? metrics.classes : [];
  const others = labels.filter((label) => label !== curves.positive);
  const kinds = CURVE_KINDS.filter(
    (kind) => kind !== 'calibration' || curves.calibration.length > 0,
  );
  const rows = terms.scoredRows(on, curves.positives + curves.negatives);

  return (
    <div className={classNames('scoring', styles.page)}>
      <div className={styles.charts}>
        <header className={styles.subject}>
          <h2>{words.subject(curves.positive, rows)}</h2>
          <PositivePicker labels={labels} value={curves.positive} onChange={onPositive} />
          {note && <p className={styles.note}>{note}</p>}
        </header>
        {kinds.map((kind) => (
          <CurveChart key={kind} kind={kind} curves={curves} stop={stop} />
        ))}
      </div>
      <aside aria-label={words.threshold} className={styles.side}>
        <div className={styles.slider}>
          <label htmlFor={id}>{words.atLeast(curves.positive)}</label>
          <input
            id={id}
            type="range"
            max={stops.length - 1}
            value={position}
            aria-valuetext={formatExact(stop.threshold)}
            onChange={({ target }) =>
              setMoved({ from: saved?.share, to: stops[target.valueAsNumber].threshold })
            }
          />
          <span aria-hidden>{formatExact(stop.threshold)}</span>
        </div>
        <AtThreshold
          curves={curves}
          stop={stop}
          costs={costs}
          designEffect={classes.find(({ label }) => label === curves.positive)?.designEffect}
          negative={others.length === 1 ? others[0] : undefined}
        />
        <div className={styles.costs}>
          {ERRORS.map((error) => (
            <NumberField
              key={error}
              label={words[error]}
              minValue={0.001}
              value={costs[error]}
              onChange={(cost = 1) => setCosts({ ...costs, [error]: cost })}
            />
          ))}
        </div>
        {children?.(stop.threshold, costs)}
      </aside>
    </div>
  );
}

interface AtThresholdProps {
  curves: Curves;
  stop: OperatingPoint;
  costs: Costs;
  /** The other class, where there are only two. */
  negative: string | undefined;
  /** Of the positive class, as measured at the tree's own answers. */
  designEffect: number | undefined;
}

/** The matrix and its scores where the slider stands. */
function AtThreshold({
  curves,
  stop: { tp, fp },
  costs,
  negative,
  designEffect,
}: AtThresholdProps) {
  const { curves: words, uncertainty } = useText();
  const { positive, positives, negatives } = curves;
  const [fn, tn] = [positives - tp, negatives - fp];
  const rest = negative ?? words.rest;
  const figures = [
    [
      words.f1Of(positive),
      formatScore((2 * tp) / (2 * tp + fp + fn)),
      uncertainty.within(formatInterval(classInterval({ tp, fp, fn }, designEffect))),
    ],
    [words.precision, formatScore(tp + fp > 0 ? tp / (tp + fp) : null)],
    [words.recall, formatScore(tp / positives)],
    [words.cost, formatWeight(fp * costs.falsePositive + fn * costs.falseNegative)],
  ];
  return (
    <>
      <dl className={styles.figures}>
        {figures.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value}
              {note && <small className={styles.note}>{note}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <FiguresTable
        label={words.matrix}
        headings={[words.corner, positive, rest]}
        rows={[
          [positive, formatCount(tp), formatCount(fn)],
          [rest, formatCount(fp), formatCount(tn)],
        ]}
      />
    </>
  );
}
