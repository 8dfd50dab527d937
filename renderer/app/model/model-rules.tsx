import { useMemo, useState } from 'react';
import styles from '#renderer/tabs/evaluation/predicting/predicting.module.css';
import { Button, Table } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatCount, formatNumber } from '#shared/formatting/numbers.ts';
import type { Model } from '#shared/model/tree.ts';
import { isLeaf, predictionOf } from '#shared/tree/nodes.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import { formatRule } from '#shared/wording/rules.ts';

const RULES_AT_ONCE = 100;
const LEVELS_SHOWN = 20;

/** One rule for each leaf, the largest first. */
export function ModelRules({ model }: { model: Model }) {
  const text = useText();
  const words = text.predicting;
  const { tree } = model;
  const [shown, setShown] = useState(RULES_AT_ONCE);
  const leaves = useMemo(
    () =>
      [...tree.rows.keys()]
        .filter((node) => isLeaf(tree, node))
        .toSorted((a, b) => tree.rows[b] - tree.rows[a]),
    [tree],
  );
  const { rule, prediction, leaf: leafName } = words.headings;
  return (
    <div className={styles.page} tabIndex={0}>
      <Table
        label={words.pages.rules}
        headings={[rule, prediction, words.trainingRows, leafName]}
        className={styles.rules}
      >
        <tbody>
          {leaves.slice(0, shown).map((leaf) => {
            const answer = predictionOf(model, leaf);
            return (
              <tr key={leaf}>
                <td>{formatRule(text, ruleOf(model, leaf), LEVELS_SHOWN)}</td>
                <td>{typeof answer === 'number' ? formatNumber(answer) : answer}</td>
                <td>{formatCount(tree.rows[leaf])}</td>
                <td>{leaf}</td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      {leaves.length > shown && (
        <Button onPress={() => setShown(shown + RULES_AT_ONCE)}>
          {words.more(leaves.length - shown)}
        </Button>
      )}
    </div>
  );
}
