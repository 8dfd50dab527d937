import { claimFocus } from '#renderer/state/use-editing.ts';
import { useText } from '#renderer/ui/text.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { Candidate } from '#shared/model/splits.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import styles from './dock.module.css';
import { NodeActions } from './node-actions.tsx';
import { SplitDock } from './split-dock.tsx';

interface DockProps {
  grown: GrownTree;
  node: number;
  /** Undefined while the rivals are found, and where there are none. */
  candidate: Candidate | undefined;
  isInTree: boolean;
}

/** The editing controls, which stay in view at the foot of the explorer. */
export function Dock({ grown, node, candidate, isInTree }: DockProps) {
  const words = useText().editor;
  if (!candidate && isLeaf(grown.model.tree, node)) return null;
  return (
    <section ref={claimFocus} tabIndex={-1} aria-label={words.shapeNode} className={styles.dock}>
      {candidate ? (
        <SplitDock
          key={`${candidate.column}:${isInTree}`}
          grown={grown}
          node={node}
          candidate={candidate}
          isInTree={isInTree}
        />
      ) : (
        <NodeActions grown={grown} node={node} />
      )}
    </section>
  );
}
