import { useId, useMemo, useState, type ReactNode } from 'react';
import { PositivePicker } from '#renderer/parts/positive-picker.tsx';
import { classNames, NumberField } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatExact } from '#shared/formatting/numbers.ts';
import type { Curves } from '#shared/model/curves.ts';
import type { Costs, Threshold } from '#shared/model/decision.ts';
import { isClassification, type Evaluation } from '#shared/model/evaluation.ts';
import { CURVE_KINDS } from '#shared/report/curve-series.ts';
import { AtThreshold } from './at-threshold.tsx';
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
