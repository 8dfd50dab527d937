import { Scale } from 'lucide-react';
import { useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { Card, EmptyState, Notice, Table } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatScore } from '#shared/formatting/numbers.ts';
import { headlineScore, type Evaluation } from '#shared/model/evaluation.ts';
import { isEdited, type GrownTree, type TreeSummary } from '#shared/model/grown-tree.ts';
import styles from './comparison.module.css';
import { RivalRows, SizeCells } from './rival-rows.tsx';

/** Each tick grows every fold of a tree, so only the first few start ticked. */
const TICKED_AT_FIRST = 3;

export function ComparisonView({ grown }: { grown: GrownTree }) {
  const { comparison: words } = useText();
  const trees = useCall('trees.list', { datasetId: grown.datasetId });
  const { validation, model } = grown;
  if (!validation) return <EmptyState icon={Scale} {...words.unscored} />;
  return (
    <Loaded call={trees}>
      {(all) => {
        const { name } = model.target;
        const rivals = all.filter(({ id, target }) => id !== grown.id && target === name);
        return rivals.length > 0 ? (
          <Standings key={grown.id} grown={grown} scored={validation} rivals={rivals} />
        ) : (
          <EmptyState
            icon={Scale}
            title={words.alone.title}
            description={words.alone.description(name)}
          />
        );
      }}
    </Loaded>
  );
}

function Standings(props: { grown: GrownTree; scored: Evaluation; rivals: TreeSummary[] }) {
  const { grown, scored, rivals } = props;
  const { comparison: words, terms } = useText();
  const [ticked, setTicked] = useState(() => rivals.slice(0, TICKED_AT_FIRST).map(({ id }) => id));
  const scoreName = terms.scoreName(grown.model.target);
  const figures = [words.leaves, words.depth, scoreName, words.difference, words.interval];
  return (
    <div className={styles.view}>
      {isEdited(grown) && <Notice>{words.steered}</Notice>}
      <Card title={words.title}>
        <p className={styles.note}>
          {words.lead(scoreName, terms.scoredRows(scored.on, scored.metrics.rows), grown.name)}
        </p>
        <Table label={words.title} className={styles.table}>
          <thead>
            <tr>
              <th scope="col">{words.tree}</th>
              <th scope="col" data-text>
                {words.method}
              </th>
              {figures.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
              <th scope="col" data-text>
                {words.verdict}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr data-selected>
              <th scope="row">{grown.name}</th>
              <SizeCells grown={grown} />
              <td>{formatScore(headlineScore(scored.metrics))}</td>
              <td colSpan={2} />
              <td data-text>{words.open}</td>
            </tr>
          </tbody>
          {rivals.map((rival) => (
            <RivalRows
              key={rival.id}
              grown={grown}
              summary={rival}
              isTicked={ticked.includes(rival.id)}
              onTick={(isOn) =>
                setTicked(isOn ? [...ticked, rival.id] : ticked.filter((id) => id !== rival.id))
              }
            />
          ))}
        </Table>
        <p className={styles.note}>{words.note}</p>
      </Card>
    </div>
  );
}
