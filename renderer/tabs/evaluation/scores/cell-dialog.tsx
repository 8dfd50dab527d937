import { useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { againstTree } from '#renderer/parts/rows/against-tree.ts';
import { RowsDialog } from '#renderer/parts/rows/rows-dialog.tsx';
import { navigate } from '#renderer/state/navigation.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { Button, Section } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import type { CellLeaf } from '#shared/model/comparison.ts';
import type { ScoredRows } from '#shared/model/evaluation.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { MatrixCell } from '#shared/model/rows.ts';
import type { Model } from '#shared/model/tree.ts';
import type { OpenedCell } from '#shared/report/confusion-matrix.tsx';
import { sum } from '#shared/tree/impurity.ts';
import { predictionOf } from '#shared/tree/nodes.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import { formatRule } from '#shared/wording/rules.ts';
import styles from './matrix.module.css';

const MOST_LEAVES = 50;
const MOST_LEVELS = 4;

interface CellDialogProps {
  grown: GrownTree;
  on: ScoredRows;
  opened: OpenedCell;
  onClose: () => void;
}

export function CellDialog({ grown, on, opened, onClose }: CellDialogProps) {
  const { matrixCells: words, terms, evaluation } = useText();
  const { id: treeId, datasetId, revision, model } = grown;
  const { title, actual, predicted } = opened;
  const part = on.kind === 'training' ? 'training' : 'unseen';
  const cell: MatrixCell = { kind: 'cell', treeId, revision, part, actual, predicted };
  const leaves = useCall('matrix.leaves', cell);
  const [leaf, setLeaf] = useState<number>();
  const scored = (part === 'unseen' && grown.validation) || grown.training;
  const showLeaf = (node: number) => {
    onClose();
    navigate.toNode(node);
    navigate.toView('tree');
  };
  return (
    <RowsDialog
      title={title}
      datasetId={datasetId}
      selection={{ ...cell, leaf }}
      against={againstTree(grown)}
      stemOf={words.fileStem}
      onClose={onClose}
      aside={
        <Section title={words.leaves}>
          <p className={styles.note}>
            {evaluation.onRows(terms.scoredRows(on, scored.metrics.rows))}
          </p>
          {on.kind === 'folds' && <p className={styles.note}>{words.pooledFolds}</p>}
          {model.tree.sharesMissing && <p className={styles.note}>{words.sharedRows}</p>}
          <Loaded call={leaves}>
            {(all) => <LeafList model={model} leaves={all} chosen={leaf} onChoose={setLeaf} />}
          </Loaded>
        </Section>
      }
    >
      {leaf !== undefined && <Button onPress={() => showLeaf(leaf)}>{words.showLeaf}</Button>}
    </RowsDialog>
  );
}

interface LeafListProps {
  model: Model;
  leaves: CellLeaf[];
  chosen: number | undefined;
  onChoose: (leaf: number | undefined) => void;
}

function LeafList({ model, leaves, chosen, onChoose }: LeafListProps) {
  const text = useText();
  const words = text.matrixCells;
  const entries = [
    { node: undefined, rows: sum(leaves.map(({ rows }) => rows)) },
    ...leaves.slice(0, MOST_LEAVES),
  ];
  return (
    <div className={styles.leaves}>
      {entries.map(({ node, rows }) => (
        <button
          key={node ?? 'all'}
          type="button"
          aria-pressed={node === chosen}
          onClick={() => onChoose(node)}
        >
          <span>
            {node === undefined ? words.all : formatRule(text, ruleOf(model, node), MOST_LEVELS)}
            {node !== undefined && (
              <small>
                {text.tree.leaf(node)} · {words.answers(String(predictionOf(model, node)))}
              </small>
            )}
          </span>
          <b>{formatCount(rows)}</b>
        </button>
      ))}
      {leaves.length > MOST_LEAVES && (
        <p className={styles.note}>{words.more(leaves.length - MOST_LEAVES)}</p>
      )}
    </div>
  );
}
