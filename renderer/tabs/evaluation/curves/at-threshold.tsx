import { useText } from '#renderer/ui/text.ts';
import {
  formatInterval,
  formatCount,
  formatScore,
  formatWeight,
} from '#shared/formatting/numbers.ts';
import type { Curves, OperatingPoint } from '#shared/model/curves.ts';
import type { Costs } from '#shared/model/decision.ts';
import { FiguresTable } from '#shared/report/figures-table.tsx';
import { classInterval } from '#shared/scoring/f1-intervals.ts';
import styles from './curves.module.css';

interface Props {
  curves: Curves;
  stop: OperatingPoint;
  costs: Costs;
  /** The other class, where there are only two. */
  negative: string | undefined;
  /** Of the positive class, as measured at the tree's own answers. */
  designEffect: number | undefined;
}

/** The matrix and its scores where the slider stands. */
export function AtThreshold({ curves, stop: { tp, fp }, costs, negative, designEffect }: Props) {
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
