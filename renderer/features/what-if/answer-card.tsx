import { useText } from '#renderer/app/text.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import { formatRule } from '#shared/formatting/rules.ts';
import type { Answer } from '#shared/model/leaves.ts';
import type { Model } from '#shared/model/tree.ts';
import { hasAutomaticWeights, shownTallyOf, showsWeights } from '#shared/tree/row-shares.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import { ClassShares } from '../splits/class-shares.tsx';
import explorer from '../splits/explorer.module.css';
import styles from './what-if.module.css';

const MOST_LEVELS = 4;

export function AnswerCard({ model, answer }: { model: Model; answer: Answer }) {
  const text = useText();
  const words = text.whatIf;
  const { leaf, prediction, probabilities, isShared } = answer;
  const { name, labels } = model.target;
  const rule = formatRule(text, ruleOf(model, leaf), MOST_LEVELS);
  const isAutomatic = hasAutomaticWeights(model.recipe);
  const { classes, weight } = shownTallyOf(model, leaf);
  return (
    <>
      <p className={styles.prediction}>
        {words.predicted(name)}{' '}
        <strong>{typeof prediction === 'number' ? formatNumber(prediction) : prediction}</strong>
      </p>
      {labels && isAutomatic && (
        <ClassShares
          label={text.splits.mix}
          lead={words.ofRows}
          shares={classes.map((rows) => rows / weight)}
          labels={labels}
          digits={1}
        />
      )}
      {labels && (
        <ClassShares
          label={words.probabilities}
          lead={isAutomatic ? words.weighedProbabilities : undefined}
          shares={probabilities}
          labels={labels}
          digits={1}
        />
      )}
      <p className={explorer.note}>
        {text.tree.leaf(leaf)}: {words.because(rule, text.terms.rows(model.tree.rows[leaf]))}
      </p>
      {isShared && <p className={explorer.note}>{words.shared}</p>}
      {showsWeights(model.recipe) && <p className={explorer.note}>{words.byWeight}</p>}
    </>
  );
}
