import { TallyTable } from '#renderer/parts/arithmetic/tally-table.tsx';
import { Section, Note, useText } from '#renderer/ui/index.ts';
import type { Criterion } from '#shared/model/options.ts';
import type { Candidate } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { formatTest } from '#shared/wording/conditions.ts';

const MOST_BRANCHES = 100;
const MOST_LEVELS = 50;

interface BranchTableProps {
  candidate: Candidate;
  criterion: Criterion;
  model: Model;
}

export function BranchTable({
  candidate: { column, branches },
  criterion,
  model,
}: BranchTableProps) {
  const text = useText();
  const title = text.splits.branches(column);
  const groups = branches.slice(0, MOST_BRANCHES).map(({ condition, tally }) => ({
    name: formatTest(text.terms, condition, MOST_LEVELS),
    tally,
  }));
  const hidden = branches.length - groups.length;
  return (
    <Section title={title}>
      <TallyTable
        label={title}
        heading={text.splits.branch}
        groups={groups}
        model={model}
        measure={measureOf(criterion)}
      />
      {hidden > 0 && <Note>{text.tree.moreBranches(hidden)}</Note>}
    </Section>
  );
}
