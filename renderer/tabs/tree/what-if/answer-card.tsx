import { useText } from '#renderer/ui/text.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import type { Answer } from '#shared/model/leaves.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Model } from '#shared/model/tree.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import { verdictText } from '#shared/wording/decision.ts';
import { formatRule } from '#shared/wording/rules.ts';
import { ClassShares } from '../explorer/class-shares.tsx';
import explorer from '../explorer/explorer.module.css';
import styles from './what-if.module.css';

const MOST_LEVELS = 4;

export function AnswerCard({ model, answer }: { model: Model; answer: Answer }) {
  const text = useText();
  const words = text.whatIf;
  const { leaf, prediction, probabilities, isShared } = answer;
  const { name, labels } = model.target;
  const rule = formatRule(text, ruleOf(model, leaf), MOST_LEVELS);
  const verdict = !isShared && verdictText(text, model, leaf);
  return (
    <>
      <p className={styles.prediction}>
        {words.predicted(name)}{' '}
        <strong>{typeof prediction === 'number' ? formatNumber(prediction) : prediction}</strong>
      </p>

      {labels && (
        <ClassShares
          label={words.probabilities}

          shares={probabilities}
          labels={labels}
          digits={1}
        />
      )}
      <p className={explorer.note}>
        {text.tree.leaf(leaf)}: {words.because(rule, text.terms.rows(model.tree.rows[leaf]))}
      </p>
      {verdict && <p className={explorer.note}>{verdict}</p>}
      {isShared && <p className={explorer.note}>{words.shared}</p>}
      {isWeighted(model.recipe) && <p className={explorer.note}>{words.byWeight}</p>}
    </>
  );
}
