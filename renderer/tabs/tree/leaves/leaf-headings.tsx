import { ArrowDown, ArrowUp } from 'lucide-react';
import { Button } from 'react-aria-components';
import { useText } from '#renderer/ui/index.ts';
import type { NodeTotals, TreeTotals } from '#shared/model/leaves.ts';
import { ROOT } from '#shared/model/tree.ts';
import type { LeafFigure } from './leaf-figures.ts';
import styles from './leaves.module.css';

export interface LeafOrder {
  part: keyof TreeTotals;
  figure: LeafFigure | 'prediction';
  descending: boolean;
}

export interface Part {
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

export function LeafHeadings({ parts, figures, order, onOrder }: LeafHeadingsProps) {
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
        <Button
          aria-label={full}
          className={styles.sorter}
          onPress={() => onOrder({ part, figure, descending: !isSorted || !order.descending })}
        >
          {isSorted && <Arrow aria-hidden />}
          {name}
        </Button>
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
