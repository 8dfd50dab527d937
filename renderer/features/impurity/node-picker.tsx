import { ChevronRight } from 'lucide-react';
import { formatCondition } from '#shared/formatting/conditions.ts';
import { formatNumber, formatScore } from '#shared/formatting/numbers.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { entropy, gini } from '#shared/tree/impurity.ts';
import { childrenOf, isLeaf, pathTo, tallyOf } from '#shared/tree/nodes.ts';
import { navigate } from '../../app/navigation.ts';
import { useText } from '../../app/text.ts';
import { Button, ClassBar, Select } from '../../ui/index.ts';
import styles from './node-picker.module.css';

const LEVELS_NAMED = 3;

/** The path to the selected node: a step of it goes back up, and the list at its end goes down. */
export function NodePicker({ model, node }: { model: Model; node: number }) {
  const { impurity: words, tree: treeWords, terms } = useText();
  const { tree, target } = model;
  const tally = tallyOf(tree, node);
  const nameOf = (step: number) =>
    step === ROOT
      ? treeWords.allRows
      : formatCondition(terms, conditionOf(model, step), LEVELS_NAMED);
  const branches = childrenOf(tree, node).map((child) => ({
    value: String(child),
    label: nameOf(child),
    detail: terms.rows(tree.rows[child]),
  }));
  return (
    <section aria-label={words.selectedNode} className={styles.picker}>
      <ol className={styles.path}>
        {pathTo(tree, node).map((step) => (
          <li key={step}>
            {step !== ROOT && <ChevronRight aria-hidden />}
            {step === node ? (
              <strong aria-current="location">{nameOf(step)}</strong>
            ) : (
              <Button variant="link" onPress={() => navigate.toNode(step)}>
                {nameOf(step)}
              </Button>
            )}
          </li>
        ))}
        {!isLeaf(tree, node) && (
          <li>
            <ChevronRight aria-hidden />
            <Select
              label={words.branch}
              labelPlacement="hidden"
              placeholder={words.goDown}
              options={branches}
              value={null}
              onChange={(child) => navigate.toNode(Number(child))}
            />
          </li>
        )}
      </ol>
      <p className={styles.figures}>
        {target.labels
          ? words.classNode(
              tally.rows,
              formatScore(gini(tally.classes)),
              formatScore(entropy(tally.classes)),
            )
          : words.meanNode(tally.rows, formatNumber(tally.mean), formatNumber(tally.variance))}
      </p>
      {target.labels && (
        <div className={styles.mix}>
          <ClassBar classes={tally.classes} labels={target.labels} />
        </div>
      )}
    </section>
  );
}
