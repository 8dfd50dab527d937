import { useText } from '#renderer/app/text.ts';
import { formatCount, formatNumber } from '#shared/formatting/numbers.ts';
import { formatTerm } from '#shared/formatting/workings.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Criterion } from '#shared/model/settings.ts';
import type { Candidate } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { stopReasonOf, tallyOf } from '#shared/tree/nodes.ts';
import { verdictOn, type Verdict } from '#shared/tree/verdict.ts';
import styles from './explorer.module.css';

interface SplitReasonProps {
  chosen: Candidate;
  ranked: Candidate[];
  criterion: Criterion;
}

export function SplitReason({ chosen, ranked, criterion }: SplitReasonProps) {
  const words = useText().splits.verdict;
  const verdict = verdictOn(chosen, ranked, criterion);
  return (
    <p role="note" className={styles.reason}>
      {wordVerdict(words, chosen.column, verdict, criterion)}
      {verdict.gainsNothing && ` ${words.gainsNothing}`}
    </p>
  );
}

function wordVerdict(
  words: Messages['splits']['verdict'],
  column: string,
  verdict: Verdict,
  criterion: Criterion,
): string {
  const show = (value: number) => formatTerm(value, measureOf(criterion));
  const score = words.scoreOf(words.score[criterion], show(verdict.score));
  if (verdict.kind === 'alone') return words.alone(column, score);
  if (verdict.kind === 'tie') return words.tie(column, score, verdict.tied);
  return words[verdict.kind](column, score, verdict.other, show(verdict.margin));
}

export function LeafReason({ model: { tree, target }, node }: { model: Model; node: number }) {
  const text = useText();
  const words = text.splits.leaf;
  const { classes, weight, mean } = tallyOf(tree, node);
  const label = tree.prediction[node];
  const prediction = target.labels
    ? words.predictsClass(
        target.labels[label],
        formatCount(classes[label]),
        text.terms.rows(weight),
      )
    : words.predictsMean(target.name, formatNumber(mean));
  return (
    <p role="note" className={styles.reason}>
      {prediction} {words.stopped(text.terms.stop[stopReasonOf(tree, node)])}
    </p>
  );
}
