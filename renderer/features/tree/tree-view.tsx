import { useRef } from 'react';
import { useNavigation } from '#renderer/app/navigation.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { ROOT } from '#shared/model/tree.ts';
import { SplitExplorer } from '../splits/split-explorer.tsx';
import { TreeCanvas } from './tree-canvas.tsx';
import styles from './tree-view.module.css';
import { useSize } from '#renderer/ui/use-size.ts';

export function TreeView({ grown }: { grown: GrownTree }) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const selected = useNavigation(({ node }) => (node < grown.model.tree.size ? node : ROOT));
  const key = `${grown.id}:${grown.revision}`;
  return (
    <div className={styles.view}>
      <div ref={ref} className={styles.canvas}>
        {size && <TreeCanvas key={key} grown={grown} selected={selected} size={size} />}
      </div>
      <SplitExplorer key={key} grown={grown} node={selected} />
    </div>
  );
}
