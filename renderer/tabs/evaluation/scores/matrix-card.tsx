import { useState, type KeyboardEvent } from 'react';
import { useCurrentTree } from '#renderer/state/use-current-tree.ts';
import { Card, optionsOf, SegmentedControl } from '#renderer/ui/index.ts';
import { isSetAside, type ScoredRows } from '#shared/model/evaluation.ts';
import type { ClassesProps } from '#shared/report/class-name.tsx';
import { ConfusionMatrix, type OpenedCell } from '#shared/report/confusion-matrix.tsx';
import { MEASURES, type Measure } from '#shared/report/matrix-layout.ts';
import { CellDialog } from './cell-dialog.tsx';
import styles from './matrix.module.css';

const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
]);

/** The cells are one tab stop, and arrows move among those that hold rows. */
function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
  const step = STEPS.get(event.key);
  if (!step) return;
  event.preventDefault();
  const from = event.currentTarget;
  const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
  const selector = isVertical ? `[data-column="${from.dataset.column}"]` : '[data-column]';
  const cells = [...(from.closest('table')?.querySelectorAll<HTMLElement>(selector) ?? [])];
  cells[cells.indexOf(from) + step]?.focus();
}

interface MatrixCardProps extends ClassesProps {
  on: ScoredRows;
  className?: string;
}

export function MatrixCard({ on, className, ...classes }: MatrixCardProps) {
  const { evaluation, matrixCells: words } = classes.text;
  const grown = useCurrentTree();
  const [measure, setMeasure] = useState<Measure>('counts');
  const [opened, setOpened] = useState<OpenedCell>();
  const hasRows = grown && (on.kind === 'training' || on.kind === 'folds' || isSetAside(on));
  return (
    <Card title={evaluation.matrix.title} className={className}>
      <div className={styles.measures}>
        <SegmentedControl
          label={words.show}
          options={optionsOf(MEASURES, words.measures)}
          value={measure}
          onChange={setMeasure}
        />
      </div>
      <ConfusionMatrix
        {...classes}
        measure={measure}
        cells={hasRows ? { onOpen: setOpened, onKeyDown: moveFocus } : undefined}
      />
      {hasRows && opened && (
        <CellDialog grown={grown} on={on} opened={opened} onClose={() => setOpened(undefined)} />
      )}
    </Card>
  );
}
