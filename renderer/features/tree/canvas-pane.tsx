import { useRef } from 'react';
import { useSize } from '#renderer/ui/use-size.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { LockedNodes } from '../shaping/lock-mark.tsx';
import { Main } from './sub-view-frame.tsx';
import { TreeCanvas } from './tree-canvas.tsx';
import styles from './tree-view.module.css';

export function CanvasPane({ grown, selected }: { grown: GrownTree; selected: number }) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const key = `${grown.id}:${grown.revision}`;
  return (
    <Main>
      <div ref={ref} className={styles.canvas}>
        <LockedNodes value={grown.editing?.locked}>
          {size && <TreeCanvas key={key} grown={grown} selected={selected} size={size} />}
        </LockedNodes>
      </div>
    </Main>
  );
}
