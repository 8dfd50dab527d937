import { useText, wordError } from '#renderer/ui/text.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { Checkbox, classNames } from '#renderer/ui/index.ts';
import { formatCount, formatScore } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Comparison } from '#shared/model/comparison.ts';
import { isEdited, type GrownTree, type TreeSummary } from '#shared/model/grown-tree.ts';
import '#shared/report/scoring.css';
import { leafCount, treeDepth } from '#shared/tree/nodes.ts';
import styles from './comparison.module.css';

const signed = (value: number): string => (value > 0 ? '+' : '') + formatScore(value);

export function SizeCells({ grown }: { grown: GrownTree }) {
  const { model } = grown;
  const { comparison: words, terms } = useText();
  return (
    <>
      <td data-text>
        {terms.method(model.recipe)}
        {isEdited(grown) && `, ${words.edited}`}
      </td>
      <td>{formatCount(leafCount(model.tree))}</td>
      <td>{treeDepth(model.tree)}</td>
    </>
  );
}

interface RivalProps {
  grown: GrownTree;
  summary: TreeSummary;
  isTicked: boolean;
  onTick: (isTicked: boolean) => void;
}

export function RivalRows({ grown, summary, isTicked, onTick }: RivalProps) {
  const text = useText();
  const words = text.comparison;
  const loading = useCall('trees.get', { treeId: summary.id }, { enabled: isTicked });
  const rival = isTicked ? loading.data : undefined;
  const call = useCall(
    'trees.compare',
    { treeId: grown.id, rivalId: summary.id },
    { revision: `${grown.revision} ${rival?.revision}`, enabled: rival !== undefined },
  );
  const result = rival && call.data;
  const error = isTicked ? (loading.error ?? call.error) : null;
  const change = result?.obstacle === null ? result.change : null;
  const verdict = result?.obstacle || error ? 'unfair' : result && (change?.verdict ?? 'unclear');
  const { interval } = change ?? {};
  return (
    <tbody>
      <tr>
        <th scope="row">
          <Checkbox isSelected={isTicked} onChange={onTick}>
            {summary.name}
          </Checkbox>
        </th>
        {rival ? <SizeCells grown={rival} /> : <td colSpan={3} />}
        <td>{change && formatScore(change.after)}</td>
        <td>{change && signed(change.after - change.before)}</td>
        <td>{interval && words.range(signed(interval.low), signed(interval.high))}</td>
        <td data-text aria-live="polite">
          {verdict ? (
            <b className={classNames('scoring', styles.verdict)} data-verdict={verdict}>
              {words.verdicts[verdict]}
            </b>
          ) : (
            isTicked && words.working
          )}
        </td>
      </tr>
      {verdict && (
        <tr className={styles.finding}>
          <td colSpan={8} data-text>
            {result ? findingOf(words, grown, rival, result) : wordError(text, error)}
          </td>
        </tr>
      )}
    </tbody>
  );
}

function findingOf(
  words: Messages['comparison'],
  grown: GrownTree,
  rival: GrownTree,
  result: Comparison,
): string {
  if (result.obstacle) return words.obstacles[result.obstacle];
  const verdict = result.change?.verdict ?? 'unclear';
  const extraLeaves = leafCount(rival.model.tree) - leafCount(grown.model.tree);
  const isTied = verdict === 'unclear' || verdict === 'same';
  return [
    words.findings[verdict](rival.name, grown.name),
    result.differing > 0 && grown.model.target.labels && words.differing(result.differing),
    isTied && extraLeaves !== 0 && words.simpler(extraLeaves < 0 ? rival.name : grown.name),
    result.isRegrown && words.regrown,
    isEdited(rival) && !isEdited(grown) && words.steered,
  ]
    .filter(Boolean)
    .join(' ');
}
