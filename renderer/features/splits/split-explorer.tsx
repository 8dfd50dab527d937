import { useState } from 'react';
import { useText } from '#renderer/app/text.ts';
import { useCall } from '#renderer/app/use-call.ts';
import { Loaded, Section, SegmentedControl } from '#renderer/ui/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { isWeighted, type Criterion } from '#shared/model/settings.ts';
import type { Candidate, NodeSplits } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { isEligible } from '#shared/tree/c45.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { isLeaf, stopReasonOf } from '#shared/tree/nodes.ts';
import { ShowRows } from '../leaves/node-rows.tsx';
import { Arithmetic } from './arithmetic.tsx';
import { BranchTable } from './branch-table.tsx';
import { ColumnChart } from './column-chart.tsx';
import styles from './explorer.module.css';
import { NodeSummary } from './node-summary.tsx';
import { LeafReason, SplitReason } from './reasons.tsx';
import { RivalTable } from './rival-table.tsx';

const CLASS_CRITERIA = ['gini', 'entropy', 'gain-ratio'] as const;

interface NodeProps {
  grown: GrownTree;
  node: number;
}

export function SplitExplorer({ grown, node }: NodeProps) {
  const text = useText();
  const { model, id, revision } = grown;
  const atLeaf = isLeaf(model.tree, node);
  const isPure = atLeaf && stopReasonOf(model.tree, node) === 'pure';
  const rivals = useCall(
    'splits.rivals',
    { treeId: id, node, bestOnly: true },
    { revision, enabled: !isPure },
  );
  return (
    <aside key={node} aria-label={text.splits.explorer} className={styles.explorer}>
      <NodeSummary model={model} node={node}>
        <ShowRows grown={grown} node={node} />
      </NodeSummary>
      {atLeaf && <LeafReason model={model} node={node} />}
      {!isPure && (
        <Loaded call={rivals}>
          {(splits) => <Contest grown={grown} node={node} splits={splits} />}
        </Loaded>
      )}
    </aside>
  );
}

function Contest({ grown, node, splits }: NodeProps & { splits: NodeSplits }) {
  const text = useText();
  const { model } = grown;
  const ranked = splits.rivals.map(({ best }) => best);
  const chosen = isLeaf(model.tree, node) ? null : splitOf(model, node);
  const [column, setColumn] = useState(chosen?.column);
  const picked = ranked.find((candidate) => candidate.column === column) ?? ranked.at(0);
  if (!picked) return null;
  return (
    <>
      {chosen && (
        <SplitReason
          isRaised={splits.isRaised}
          chosen={chosen}
          ranked={ranked}
          criterion={model.recipe.criterion}
        />
      )}
      <Section title={chosen ? text.splits.rivals : text.splits.untaken}>
        <RivalTable
          ranked={ranked}
          criterion={model.recipe.criterion}
          chosen={chosen?.column}
          picked={picked.column}
          onPick={setColumn}
        />
        {!ranked.every(isEligible) && <p className={styles.note}>{text.splits.c45.outOfContest}</p>}
        {splits.unsplittable.length > 0 && (
          <p className={styles.note}>{text.splits.unsplittable(splits.unsplittable)}</p>
        )}
      </Section>
      <ColumnChart grown={grown} node={node} candidate={picked} />
      <Workings model={model} candidate={picked} />
    </>
  );
}

function Workings({ model, candidate }: { model: Model; candidate: Candidate }) {
  const text = useText();
  const { labels } = model.target;
  const [criterion, setCriterion] = useState<Criterion>(model.recipe.criterion);
  const criterionSwitch = labels && (
    <SegmentedControl<Criterion>
      label={text.splits.arithmetic.measure}
      options={CLASS_CRITERIA.map((value) => ({ value, label: text.terms.criterion[value] }))}
      value={criterion}
      onChange={setCriterion}
    />
  );
  return (
    <>
      <Section title={text.splits.arithmetic.title} actions={criterionSwitch}>
        <Arithmetic
          candidate={candidate}
          measure={criterion}
          labels={labels}
          isWeighted={isWeighted(model.recipe)}
        />
      </Section>
      <BranchTable candidate={candidate} criterion={criterion} model={model} />
    </>
  );
}
