import { Arithmetic, contents } from '#renderer/parts/arithmetic/arithmetic.tsx';
import { WorkedGain } from '#renderer/parts/arithmetic/worked-gain.tsx';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { splitWords } from '#renderer/parts/split-words.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { Section, Table } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { NodeSplits } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { candidateScore } from '#shared/tree/c45.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { formatCondition } from '#shared/wording/conditions.ts';
import { formatImpurity } from '#shared/wording/workings.ts';
import explorer from '../explorer/explorer.module.css';
import { NodeSummary } from '../explorer/node-summary.tsx';
import { SplitReason } from '../explorer/reasons.tsx';

const MOST_RIVALS = 4;
const MOST_LEVELS = 4;

export function StepPanel({ grown, node, note }: { grown: GrownTree; node: number; note: string }) {
  const { teaching: words } = useText();
  const { id, revision, model } = grown;
  const rivals = useCall('splits.rivals', { treeId: id, node }, { revision });
  return (
    <aside aria-label={words.panel} tabIndex={0} className={explorer.explorer}>
      <NodeSummary model={model} node={node} />
      <Loaded call={rivals}>
        {(splits) => <Lesson model={model} node={node} splits={splits} />}
      </Loaded>
      <p className={explorer.note}>{note}</p>
    </aside>
  );
}

function Lesson({ model, node, splits }: { model: Model; node: number; splits: NodeSplits }) {
  const text = useText();
  const words = text.teaching;
  const { criterion } = model.recipe;
  const chosen = splitOf(model, node);
  const ranked = splits.rivals.map(({ best }) => best);
  const byC45 = ranked.find(({ column, c45 }) => c45 && column === chosen.column);
  const branches = chosen.branches.map(({ condition, tally }) => ({
    name: formatCondition(text.terms, condition, MOST_LEVELS),
    tally,
  }));
  return (
    <>
      <SplitReason
        isRaised={splits.isRaised}
        chosen={chosen}
        ranked={ranked}
        criterion={criterion}
      />
      <Section title={words.workOut}>
        {byC45 ? (
          <Arithmetic
            candidate={byC45}
            measure={criterion}
            labels={model.target.labels}
            isWeighted={isWeighted(model.recipe)}
          />
        ) : (
          <WorkedGain
            branches={branches}
            criterion={criterion}
            describe={(tally) =>
              contents(text, tally, model.target.labels, isWeighted(model.recipe))
            }
          />
        )}
      </Section>
      <Section title={words.contest}>
        <Table
          label={words.contest}
          headings={[words.bestSplit, text.splits.score[criterion]]}
          className={explorer.tallies}
        >
          <tbody>
            {ranked.slice(0, MOST_RIVALS).map((rival) => (
              <tr key={rival.column} data-selected={rival.column === chosen.column}>
                <th scope="row">
                  <b>{rival.column}</b> {splitWords(text, rival)}
                </th>
                <td>{formatImpurity(candidateScore(rival, criterion), measureOf(criterion))}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Section>
    </>
  );
}
