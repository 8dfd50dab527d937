import { useRef } from 'react';
import { LockedNodes } from '#renderer/parts/drawing/marks.tsx';
import { useSize } from '#renderer/ui/use-size.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { Main } from '../frame/sub-view-frame.tsx';
import styles from './canvas.module.css';
import { TreeCanvas } from './tree-canvas.tsx';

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
