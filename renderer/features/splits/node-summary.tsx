import { Fragment, type ReactNode } from 'react';
import { useText } from '#renderer/app/text.ts';
import { Swatch } from '#renderer/ui/index.ts';
import { classColour } from '#shared/formatting/class-colours.ts';
import { formatNumber, formatPercent, formatScore } from '#shared/formatting/numbers.ts';
import { formatRule, ruleParts } from '#shared/formatting/rules.ts';
import { isWeighted, type Recipe } from '#shared/model/recipe.ts';
import type { Tally } from '#shared/model/splits.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { impurityOf, sum } from '#shared/tree/impurity.ts';
import { tallyOf } from '#shared/tree/nodes.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import styles from './explorer.module.css';

const MOST_LEVELS = 8;
const MOST_CLASSES = 4;
const LONG_RULE = 60;

export function NodeSummary({
  model,
  node,
  children,
}: {
  model: Model;
  node: number;
  children?: ReactNode;
}) {
  const text = useText();
  const { tree, target, recipe } = model;
  const tally = tallyOf(tree, node);
  const rule = ruleOf(model, node);
  const parts = ruleParts(text, rule, MOST_LEVELS);
  const share = text.splits.shareOfAll(formatPercent(tally.rows / tree.rows[ROOT]));
  const size =
    node === ROOT
      ? [text.terms.scoredRows({ kind: 'training' }, tally.rows)]
      : [text.terms.rows(tally.rows), share];
  const figures = target.labels
    ? (['gini', 'entropy'] as const).map(
        (measure) => `${text.tree.measure[measure]} ${formatScore(impurityOf(tally, measure))}`,
      )
    : [
        text.splits.mean(formatNumber(tally.mean)),
        text.splits.spread(formatNumber(Math.sqrt(tally.variance))),
      ];
  return (
    <header className={styles.summary}>
      <h2
        className={styles.rule}
        data-long={parts.join('').length > LONG_RULE}
        title={formatRule(text, rule)}
      >
        {parts.map((part, index) => (
          <Fragment key={index}>
            {index > 0 && <span className={styles.and}>{` ${text.tree.and} `}</span>}
            <span className={styles.clause}>{part}</span>
          </Fragment>
        ))}
      </h2>
      <p className={styles.note}>
        {(isWeighted(recipe) ? size : [...size, ...figures]).join(' · ')}
      </p>
      {isWeighted(recipe) && (
        <p className={styles.note}>
          {[text.splits.weighs(tally.weight, tally.weight / tree.weight[ROOT]), ...figures].join(
            ' · ',
          )}
        </p>
      )}
      {target.labels && <LargestClasses tally={tally} labels={target.labels} recipe={recipe} />}
      {children}
    </header>
  );
}

function LargestClasses({
  tally,
  labels,
  recipe,
}: {
  tally: Tally;
  labels: string[];
  recipe: Recipe;
}) {
  const text = useText();
  const present = tally.classes
    .map((total, label) => ({ share: total / tally.weight, label }))
    .filter(({ share }) => share > 0)
    .toSorted((one, other) => other.share - one.share);
  const rest = present.length > MOST_CLASSES + 1 ? present.splice(MOST_CLASSES) : [];
  return (
    <ul aria-label={text.splits.mix} className={styles.classes}>
      {isWeighted(recipe) && <li>{text.splits.byWeight}</li>}
      {present.map(({ share, label }) => (
        <li key={label}>
          <Swatch colour={classColour(label)} /> {labels[label]}: <b>{formatPercent(share)}</b>
        </li>
      ))}
      {rest.length > 0 && (
        <li>
          {text.splits.otherClasses(rest.length)}:{' '}
          <b>{formatPercent(sum(rest.map(({ share }) => share)))}</b>
        </li>
      )}
    </ul>
  );
}
