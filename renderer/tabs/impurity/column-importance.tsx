import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { Card, EmptyState } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatPercent, formatScore } from '#shared/formatting/numbers.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { ImportanceChart } from './importance-chart.tsx';
import styles from './importance.module.css';

export function ColumnImportance({ grown }: { grown: GrownTree }) {
  const { importance: words, terms } = useText();
  const call = useCall('trees.importance', { treeId: grown.id }, { revision: grown.revision });
  if (!call.data) {
    return (
      <Card title={words.title} className={styles.placeholder}>
        <Loaded call={call}>{() => null}</Loaded>
      </Card>
    );
  }
  const { columns, shuffling } = call.data;
  const scoreName = terms.scoreName(grown.model.target);
  const method = words.shuffling(scoreName, shuffling);
  return (
    <div className={styles.pair}>
      <ImportanceChart
        title={words.byImpurity}
        description={words.impurityLead}
        caution={words.impurityCaution}
        measure={words.share}
        colour="var(--neutral-mark)"
        format={(share) => formatPercent(share, 1)}
        bars={columns.map(({ column, impurity }) => ({ column, value: impurity }))}
      />
      {'absent' in shuffling ? (
        <Card title={words.byPermutation}>
          <EmptyState title={words.notMeasured} description={method} />
        </Card>
      ) : (
        <ImportanceChart
          title={words.byPermutation}
          description={method}
          caution={words.permutationCaution}
          measure={words.drop(scoreName)}
          colour="var(--accent)"
          format={formatScore}
          bars={columns.flatMap(({ column, permutation }) =>
            permutation ? { column, value: permutation.mean, spread: permutation.spread } : [],
          )}
        />
      )}
    </div>
  );
}
