import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { navigate, showSubView } from '#renderer/state/navigation.ts';
import { Button, Swatch, Table, useText } from '#renderer/ui/index.ts';
import { classColour } from '#shared/formatting/class-colours.ts';
import {
  formatCount,
  formatNumber,
  formatPercent,
  UNDEFINED_MARK,
} from '#shared/formatting/numbers.ts';
import type { TreeTotals, NodeTotals } from '#shared/model/inspection.ts';
import { type Model, ROOT } from '#shared/model/tree.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import { ruleOf } from '#shared/tree/rules.ts';
import { formatRule, ruleParts } from '#shared/wording/rules.ts';
import { NodeRowsDialog } from '../explorer/node-rows.tsx';
import type { SubViewProps } from '../frame/sub-view-frame.tsx';
import { rowCount, unseenName } from '../frame/use-totals.ts';
import {
  AMOUNT_FIGURES,
  CLASS_FIGURES,
  leafFigure,
  sortLeaves,
  type LeafFigure,
} from './leaf-figures.ts';
import styles from './leaves.module.css';

const USUAL_ROW_HEIGHT = 50;
const HEADING_ROWS = 2;
const MOST_LEVELS = 6;

const FORMATS: Record<LeafFigure, (value: number) => string> = {
  rows: formatCount,
  purity: formatPercent,
  share: formatPercent,
  lift: (lift) => `${lift.toFixed(2)}×`,
  mean: formatNumber,
  error: formatNumber,
};

interface LeafTableProps extends SubViewProps {
  totals: TreeTotals;
  order: LeafOrder;
  onOrder: (order: LeafOrder) => void;
}

export function LeafTable({ grown, selected, totals, order, onOrder }: LeafTableProps) {
  const { leaves: words } = useText();
  const { model } = grown;
  const [opened, setOpened] = useState<number | null>(null);
  const { part, figure, descending } = order;
  const leaves = useMemo(
    () => orderedLeaves(model, totals, { part, figure, descending }),
    [model, totals, part, figure, descending],
  );
  const figures = model.target.labels ? CLASS_FIGURES : AMOUNT_FIGURES;
  const parts: Part[] = [{ part: 'training', name: words.part.training, totals: totals.training }];
  if (totals.unseen)
    parts.push({ part: 'unseen', name: words.part[unseenName(grown)], totals: totals.unseen });

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: leaves.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 8,
  });
  const shown = list.getVirtualItems();
  const reorder = (next: LeafOrder) => {
    onOrder(next);
    list.scrollToOffset(0);
  };
  return (
    <div ref={scroller} className={styles.scroller}>
      <Table
        label={words.table}
        aria-rowcount={leaves.length + HEADING_ROWS}
        className={styles.table}
      >
        <LeafHeadings parts={parts} figures={figures} order={order} onOrder={reorder} />
        <tbody>
          <tr aria-hidden style={{ height: shown.at(0)?.start ?? 0 }} />
          {shown.map(({ index }) => (
            <tr
              key={index}
              ref={list.measureElement}
              data-index={index}
              aria-rowindex={index + HEADING_ROWS + 1}
              data-selected={leaves[index] === selected}
            >
              <RuleCells model={model} leaf={leaves[index]} />
              {parts.flatMap((each) =>
                figures.map((name) => {
                  const value = leafFigure(each.totals, leaves[index], name);
                  return (
                    <td key={`${each.part}.${name}`} data-figure={name}>
                      {Number.isNaN(value) ? UNDEFINED_MARK : FORMATS[name](value)}
                    </td>
                  );
                }),
              )}
              <td className={styles.action}>
                <Button variant="link" onPress={() => setOpened(leaves[index])}>
                  {words.showRows(rowCount(totals, leaves[index]))}
                </Button>
              </td>
            </tr>
          ))}
          <tr aria-hidden style={{ height: list.getTotalSize() - (shown.at(-1)?.end ?? 0) }} />
        </tbody>
      </Table>
      {opened !== null && (
        <NodeRowsDialog grown={grown} node={opened} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}

function RuleCells({ model, leaf }: { model: Model; leaf: number }) {
  const text = useText();
  const { labels } = model.target;
  const rule = ruleOf(model, leaf);
  const prediction = model.tree.prediction[leaf];
  const showInTree = () => {
    navigate.toNode(leaf);
    showSubView('tree');
  };
  return (
    <>
      <td className={styles.id}>{leaf}</td>
      <th scope="row">
        <button
          type="button"
          title={text.leaves.showInTree(formatRule(text, rule))}
          className={styles.rule}
          onClick={showInTree}
        >
          {ruleParts(text, rule, MOST_LEVELS).map((clause, index) => (
            <span key={index}>
              {index > 0 && <span className={styles.and}>{` ${text.tree.and} `}</span>}
              <span className={styles.clause}>{clause}</span>
            </span>
          ))}
        </button>
      </th>
      <td data-figure="prediction">
        <div className={styles.prediction} title={labels?.[prediction]}>
          {labels && <Swatch colour={classColour(prediction)} />}{' '}
          {labels?.[prediction] ?? formatNumber(prediction)}
        </div>
      </td>
    </>
  );
}

function orderedLeaves({ tree }: Model, totals: TreeTotals, order: LeafOrder): number[] {
  const { figure, descending } = order;
  const counted = totals[order.part] ?? totals.training;
  return sortLeaves(
    [...tree.childCount.keys()].filter((node) => isLeaf(tree, node)),
    (leaf) => (figure === 'prediction' ? tree.prediction[leaf] : leafFigure(counted, leaf, figure)),
    descending,
    counted.rows,
  );
}

export interface LeafOrder {
  part: keyof TreeTotals;
  figure: LeafFigure | 'prediction';
  descending: boolean;
}

interface Part {
  part: keyof TreeTotals;
  name: string;
  totals: NodeTotals;
}

interface LeafHeadingsProps {
  parts: Part[];
  figures: readonly LeafFigure[];
  order: LeafOrder;
  onOrder: (order: LeafOrder) => void;
}

function LeafHeadings({ parts, figures, order, onOrder }: LeafHeadingsProps) {
  const { leaves: words, terms, tree } = useText();
  const sorter = (part: Part['part'], figure: LeafOrder['figure'], name: string, full = name) => {
    const isSorted = order.part === part && order.figure === figure;
    const direction = order.descending ? 'descending' : 'ascending';
    const Arrow = order.descending ? ArrowDown : ArrowUp;
    return (
      <th
        key={`${part}.${figure}`}
        scope="col"
        aria-sort={isSorted ? direction : undefined}
        data-figure={figure}
      >
        <AriaButton
          aria-label={full}
          className={styles.sorter}
          onPress={() => onOrder({ part, figure, descending: !isSorted || !order.descending })}
        >
          {isSorted && <Arrow aria-hidden />}
          {name}
        </AriaButton>
      </th>
    );
  };
  return (
    <thead>
      <tr aria-rowindex={1}>
        <td colSpan={3} />
        {parts.map(({ part, name, totals }) => (
          <th key={part} scope="colgroup" colSpan={figures.length} className={styles.part}>
            <strong>{name}</strong> · {terms.rows(totals.rows[ROOT])}
          </th>
        ))}
        <td />
      </tr>
      <tr aria-rowindex={2}>
        <th scope="col" className={styles.id}>
          {tree.leafHeading}
        </th>
        <th scope="col" className={styles.ruleColumn}>
          {words.rule}
        </th>
        {sorter('training', 'prediction', words.predicts)}
        {parts.flatMap(({ part, name }) =>
          figures.map((figure) =>
            sorter(part, figure, words.figure[figure], words.heading(name, words.figure[figure])),
          ),
        )}
        <td />
      </tr>
    </thead>
  );
}
