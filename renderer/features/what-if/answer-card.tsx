import { useText } from '#renderer/app/text.ts';
import { Swatch } from '#renderer/ui/index.ts';
import { classColour } from '#shared/formatting/class-colours.ts';
import { formatNumber, formatPercent } from '#shared/formatting/numbers.ts';
import { formatRule } from '#shared/formatting/rules.ts';
import type { Answer } from '#shared/model/leaves.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Model } from '#shared/model/tree.ts';
import { sum } from '#shared/tree/impurity.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import explorer from '../splits/explorer.module.css';
import styles from './what-if.module.css';

const MOST_CLASSES = 4;
const MOST_LEVELS = 4;

export function AnswerCard({ model, answer }: { model: Model; answer: Answer }) {
  const text = useText();
  const words = text.whatIf;
  const { leaf, prediction, probabilities, isShared } = answer;
  const { name, labels } = model.target;
  const rule = formatRule(text, ruleOf(model, leaf), MOST_LEVELS);
  const likeliest = probabilities
    .map((share, label) => ({ share, label }))
    .filter(({ share }) => share > 0)
    .toSorted((one, other) => other.share - one.share);
  const rest = likeliest.splice(MOST_CLASSES);
  return (
    <>
      <p className={styles.prediction}>
        {words.predicted(name)}{' '}
        <strong>{typeof prediction === 'number' ? formatNumber(prediction) : prediction}</strong>
      </p>
      {labels && (
        <ul aria-label={words.probabilities} className={explorer.classes}>
          {likeliest.map(({ share, label }) => (
            <li key={label}>
              <Swatch colour={classColour(label)} /> {labels[label]}:{' '}
              <b>{formatPercent(share, 1)}</b>
            </li>
          ))}
          {rest.length > 0 && (
            <li>
              {text.splits.otherClasses(rest.length)}:{' '}
              <b>{formatPercent(sum(rest.map(({ share }) => share)), 1)}</b>
            </li>
          )}
        </ul>
      )}
      <p className={explorer.note}>{words.because(rule, text.terms.rows(model.tree.rows[leaf]))}</p>
      {isShared && <p className={explorer.note}>{words.shared}</p>}
      {isWeighted(model.recipe) && <p className={explorer.note}>{words.byWeight}</p>}
    </>
  );
}
