import { Check } from 'lucide-react';
import { navigate, showSubView } from '#renderer/state/navigation.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { Button, toast, Note, useText } from '#renderer/ui/index.ts';
import { formatDifference, formatScore } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import { isImproved } from '#shared/model/recipe.ts';
import type { SearchContest, SearchResult } from '#shared/model/search.ts';
import { VERDICT_ICONS } from '../editing/score-changes.tsx';
import styles from './search.module.css';

interface VerdictProps {
  treeId: number;
  result: SearchResult;
  scoreName: string;
}

type Standing = keyof Messages['search']['verdict'];

function standingOf({ change }: SearchContest): Standing {
  return change && (change.interval || change.verdict === 'same') ? change.verdict : 'untested';
}

export function Verdict({ treeId, result, scoreName }: VerdictProps) {
  const text = useText();
  const { search: words, terms } = text;
  const { search: record } = result.searched.model.recipe;
  if (!record) return null;
  const standing = standingOf(result.againstOpen);
  const Icon = VERDICT_ICONS[standing === 'untested' ? 'unclear' : standing];
  const trainingRows = terms.scoredRows(
    { kind: 'training' },
    result.searched.training.metrics.rows,
  );
  const work = [
    isImproved(record)
      ? words.gain(
          scoreName,
          trainingRows,
          formatScore(record.score),
          formatScore(record.greedyScore),
        )
      : words.noGain,
    words.effort(record.effort),
    ...(record.stepsKept < record.effort ? [words.heldBack(record.stepsKept)] : []),
  ];
  return (
    <section aria-label={words.result} data-standing={standing} className={styles.verdict}>
      <Icon aria-hidden />
      <div role="status">
        <h2>{words.verdict[standing]}</h2>
        <p>{evidence(text, result.againstOpen, scoreName)}</p>
        <Note>{work.join(' ')}</Note>
      </div>
      <Keep treeId={treeId} isAdvised={standing === 'better'} />
    </section>
  );
}

function evidence(
  { search: words, terms }: Messages,
  { change, on, rows }: SearchContest,
  scoreName: string,
): string {
  if (!change) return words.noUnseenRows;
  const { before, after, interval, verdict } = change;
  const where = terms.scoredRows(on, rows);
  const scores = words.scores(scoreName, where, formatScore(after), formatScore(before));
  if (verdict === 'same') return scores;
  if (!interval) return `${scores} ${words.noUnseenRows}`;
  const [difference, low, high] = [after - before, interval.low, interval.high].map(
    formatDifference,
  );
  return `${scores} ${words.difference(difference, low, high)}`;
}

function Keep({ treeId, isAdvised }: { treeId: number; isAdvised: boolean }) {
  const { search: words } = useText();
  const keeping = useAction('search.keep');
  const keep = () =>
    keeping.run({ treeId }, (kept) => {
      navigate.toTree(kept.datasetId, kept.id);
      showSubView('tree');
      toast(words.kept(kept.name));
    });
  return (
    <Button
      variant={isAdvised ? 'primary' : 'plain'}
      icon={Check}
      isPending={keeping.isPending}
      onPress={keep}
    >
      {words.keep}
    </Button>
  );
}
