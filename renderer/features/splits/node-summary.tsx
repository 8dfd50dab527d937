import { Fragment, type ReactNode } from 'react';
import { useText } from '#renderer/app/text.ts';
import { formatNumber, formatPercent, formatScore } from '#shared/formatting/numbers.ts';
import { formatRule, ruleParts } from '#shared/formatting/rules.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Tally } from '#shared/model/splits.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { impurityOf } from '#shared/tree/impurity.ts';
import { isLeaf, tallyOf } from '#shared/tree/nodes.ts';
import { hasAutomaticWeights, shownTally } from '#shared/tree/row-shares.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import { ClassShares } from './class-shares.tsx';
import styles from './explorer.module.css';

const MOST_LEVELS = 8;
const LONG_RULE = 60;

const sharesOf = ({ classes, weight }: Tally) => classes.map((total) => total / weight);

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
  const size = [
    text.tree[isLeaf(tree, node) ? 'leaf' : 'node'](node),
    ...(node === ROOT
      ? [text.terms.scoredRows({ kind: 'training' }, tally.rows)]
      : [text.terms.rows(tally.rows), share]),
  ];
  const weighted = hasAutomaticWeights(recipe) ? text.splits.gainsByWeight : text.splits.byWeight;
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
      {hasAutomaticWeights(recipe) && target.labels && (
        <ClassShares
          label={text.splits.mix}
          shares={sharesOf(shownTally(model, tally))}
          labels={target.labels}
        />
      )}
      {isWeighted(recipe) && (
        <p className={styles.note}>
          {[text.splits.weighs(tally.weight, tally.weight / tree.weight[ROOT]), ...figures].join(
            ' · ',
          )}
        </p>
      )}
      {target.labels && (
        <ClassShares
          label={isWeighted(recipe) ? text.terms.byWeight(text.splits.mix) : text.splits.mix}
          lead={isWeighted(recipe) ? weighted : undefined}
          shares={sharesOf(tally)}
          labels={target.labels}
        />
      )}
      {children}
    </header>
  );
}
