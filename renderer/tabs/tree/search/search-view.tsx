import { Sparkles } from 'lucide-react';
import { EmptyState, FailedState, InTurn, Notice, useText } from '#renderer/ui/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { Main, type SubViewProps } from '../frame/sub-view-frame.tsx';
import { SearchForm } from './search-form.tsx';
import { SearchProgress } from './search-progress.tsx';
import styles from './search.module.css';
import { SizeChart } from './size-chart.tsx';
import { TreePair } from './tree-pair.tsx';
import { useSearch, type Search } from './use-search.ts';
import { Verdict } from './verdict.tsx';

export function SearchView({ grown }: SubViewProps) {
  const { search: words } = useText();
  const search = useSearch(grown);
  return (
    <Main>
      <div className={styles.page}>
        <SearchForm key={`${grown.id}:${grown.revision}`} grown={grown} search={search} />
        {search && search.revision !== grown.revision && (
          <Notice tone="info">{words.outdated}</Notice>
        )}
        {search ? (
          <Outcome grown={grown} search={search} />
        ) : (
          <EmptyState icon={Sparkles} title={words.invitation} description={words.how} />
        )}
      </div>
    </Main>
  );
}

function Outcome({ grown, search }: { grown: GrownTree; search: Search }) {
  const { terms } = useText();
  const { objective = 'macro-f1', positive } = search.order;
  const scoreName = terms.objective(objective, positive);
  if (search.state === 'failed') return <FailedState error={search.error} />;
  if (search.state === 'running') {
    return <SearchProgress treeId={grown.id} running={search} scoreName={scoreName} />;
  }
  return (
    <>
      <Verdict treeId={grown.id} result={search.result} scoreName={scoreName} />
      <InTurn>
        <TreePair open={search.result.open} searched={search.result.searched.model} />
        <SizeChart result={search.result} scoreName={scoreName} />
      </InTurn>
    </>
  );
}
