import { useState, type ReactElement } from 'react';
import { formatInterval, formatCount } from '../formatting/numbers.ts';
import type { Scores } from '../model/evaluation.ts';
import { ClassName, type ClassesProps } from './class-name.tsx';
import { OUTCOMES } from './matrix-layout.ts';
import { AVERAGES, wordScore } from './workings.ts';

const SCORES = ['precision', 'recall', 'f1'] as const;
const FIGURES = [...OUTCOMES, ...SCORES, 'support'] as const;
const MOST_CLASSES_LISTED = 300;

type Order = { figure: (typeof FIGURES)[number]; direction: 'ascending' | 'descending' } | null;

export function ClassTable({ text, metrics, chosen, onChoose }: ClassesProps): ReactElement {
  const words = text.evaluation;
  const { classes } = metrics;
  const unlisted = classes.length - MOST_CLASSES_LISTED;
  const [order, setOrder] = useState<Order>(
    unlisted > 0 ? { figure: 'support', direction: 'descending' } : null,
  );
  const rank = (position: number): number =>
    order
      ? (classes[position][order.figure] ?? -1) * (order.direction === 'ascending' ? 1 : -1)
      : 0;
  const listed = [...classes.keys()]
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MOST_CLASSES_LISTED);
  const scoreCell = (scores: Scores, key: (typeof SCORES)[number]): ReactElement => (
    <td key={key} data-figure={key} data-undefined={scores[key] === null || undefined}>
      {wordScore(words, scores[key])}
      {key === 'f1' && scores.f1Interval && (
        <small className="interval"> {formatInterval(scores.f1Interval)}</small>
      )}
    </td>
  );

  return (
    <div className="class-table">
      <table className="figures" aria-label={words.classes.title}>
        <thead>
          <tr>
            <th scope="col">{words.classes.class}</th>
            {FIGURES.map((figure) => (
              <th
                key={figure}
                scope="col"
                aria-sort={order?.figure === figure ? order.direction : undefined}
              >
                {onChoose ? (
                  <button type="button" onClick={() => setOrder(nextOrder(order, figure))}>
                    {words.figure[figure]}
                  </button>
                ) : (
                  words.figure[figure]
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.map((position) => (
            <tr key={position} data-chosen={position === chosen || undefined}>
              <th scope="row">
                <ClassName
                  label={classes[position].label}
                  position={position}
                  chosen={position === chosen}
                  onChoose={onChoose}
                />
              </th>
              {OUTCOMES.map((count) => (
                <td key={count}>{formatCount(classes[position][count])}</td>
              ))}
              {SCORES.map((score) => scoreCell(classes[position], score))}
              <td>{formatCount(classes[position].support)}</td>
            </tr>
          ))}
        </tbody>
        <tbody className="figures-totals">
          {AVERAGES.map((average) => (
            <tr key={average}>
              <th scope="row" colSpan={1 + OUTCOMES.length}>
                {words.classes.average[average]}
              </th>
              {SCORES.map((score) => scoreCell(metrics[average], score))}
              <td>{formatCount(metrics.rows)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="footnote">{text.uncertainty.underEach}</p>
      {classes.some((each) => SCORES.some((score) => each[score] === null)) && (
        <p className="footnote">{words.undefinedNote}</p>
      )}
      {unlisted > 0 && <p className="footnote">{words.classes.more(unlisted)}</p>}
    </div>
  );
}

function nextOrder(order: Order, figure: (typeof FIGURES)[number]): Order {
  if (order?.figure !== figure) return { figure, direction: 'ascending' };
  return order.direction === 'ascending' ? { figure, direction: 'descending' } : null;
}
