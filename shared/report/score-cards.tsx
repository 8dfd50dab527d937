import type { ReactElement } from 'react';
import { formatInterval, formatNumber, formatScore } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import { isClassification, type Metrics } from '../model/evaluation.ts';
import { wordScore, type Figure, type Working } from './workings.ts';

interface Card {
  figure: Figure;
  name: string;
  value: string;
  hint: string;
}

interface Props {
  text: Messages;
  metrics: Metrics;
  chosen?: Figure;
  onChoose?: (figure: Figure) => void;
}

export function ScoreCards({ text, metrics, chosen, onChoose }: Props): ReactElement {
  const Tag = onChoose ? 'button' : 'div';
  return (
    <div className="score-cards">
      {scoreCards(text.evaluation, metrics).map(({ figure, name, value, hint }) => (
        <Tag
          key={figure}
          aria-pressed={onChoose && figure === chosen}
          onClick={onChoose && (() => onChoose(figure))}
        >
          <span>{name}</span> <strong>{value}</strong>{' '}
          {rangeOf(metrics, figure) && (
            <small className="interval">{text.uncertainty.within(rangeOf(metrics, figure))} </small>
          )}
          <small>{hint}</small>
        </Tag>
      ))}
    </div>
  );
}

/** A figure's 95% interval, or nothing where it has none. */
export function rangeOf(metrics: Metrics, figure: Figure): string {
  if (isClassification(metrics)) {
    // Accuracy is micro F1 by another name.
    const average = figure === 'macro' || figure === 'weighted' ? figure : 'micro';
    return formatInterval(metrics[average].f1Interval);
  }
  if (figure === 'r2') return formatInterval(metrics.r2Interval);
  return formatInterval(
    figure === 'mae' ? metrics.maeInterval : metrics.rmseInterval,
    formatNumber,
  );
}

/** The headline comes first. */
export function scoreCards(words: Messages['evaluation'], metrics: Metrics): Card[] {
  const card = (figure: Figure, value: string, hint: string): Card => ({
    figure,
    name: words.figure[figure],
    value,
    hint,
  });
  if (!isClassification(metrics)) {
    return [
      card('r2', wordScore(words, metrics.r2), words.meanScore('0')),
      card(
        'rmse',
        formatNumber(metrics.rmse),
        words.meanScore(formatNumber(metrics.baseline.rmse)),
      ),
      card('mae', formatNumber(metrics.mae), words.hint.mae),
    ];
  }
  const { label, macroF1, accuracy } = metrics.baseline;
  return [
    card(
      'macro',
      wordScore(words, metrics.macro.f1),
      words.baselineScore(label, formatScore(macroF1)),
    ),
    card('micro', wordScore(words, metrics.micro.f1), words.hint.micro),
    card('weighted', wordScore(words, metrics.weighted.f1), words.hint.weighted),
    card(
      'accuracy',
      formatScore(metrics.accuracy),
      words.baselineScore(label, formatScore(accuracy)),
    ),
  ];
}

export function Arithmetic({ workings }: { workings: Working[] }): ReactElement {
  return (
    <div className="workings">
      {workings.map(({ name, formula, numbers, result }) => (
        <p key={name}>
          <span className="workings-formula">
            <b>{name}</b> = {formula}
          </span>{' '}
          = {numbers.replaceAll('/ ', '/\u00a0')}{' '}
          <span className="workings-result">
            = <strong>{result}</strong>
          </span>
        </p>
      ))}
    </div>
  );
}
