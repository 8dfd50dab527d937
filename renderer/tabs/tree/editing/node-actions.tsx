import { ChevronDown, Lock, LockOpen } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useEditing } from '#renderer/state/use-editing.ts';
import { Button, Menu, Tooltip } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import styles from './dock.module.css';

interface NodeActionsProps {
  grown: GrownTree;
  node: number;
  /** Goes first. */
  children?: ReactNode;
}

export function NodeActions({ grown, node, children }: NodeActionsProps) {
  return (
    <div className={styles.actions}>
      {children}
      <Reshaping grown={grown} node={node} />
    </div>
  );
}

// Kept still through a drag, which redraws the rest of the dock at every step.
const Reshaping = memo(({ grown, node }: NodeActionsProps) => {
  const words = useText().editor;
  const { edit } = useEditing(grown);
  const atLeaf = isLeaf(grown.model.tree, node);
  const isLocked = grown.editing?.locked.includes(node) ?? false;
  const growStep = { label: words.growStep, onAction: () => edit(node, { kind: 'grow-step' }) };
  const growAll = {
    label: atLeaf ? words.growSubtree : words.regrowSubtree,
    onAction: () => edit(node, { kind: 'grow-subtree' }),
  };
  return (
    <>
      <Button isDisabled={atLeaf} onPress={() => edit(node, { kind: 'prune' })}>
        {words.prune}
      </Button>
      <Menu
        trigger={
          <Button>
            {words.grow} <ChevronDown aria-hidden />
          </Button>
        }
        actions={atLeaf ? [growStep, growAll] : [growAll]}
      />
      <Tooltip content={words.lockHint}>
        <Button
          icon={isLocked ? LockOpen : Lock}
          isDisabled={atLeaf}
          onPress={() => edit(node, { kind: isLocked ? 'unlock' : 'lock' })}
        >
          {isLocked ? words.unlock : words.lock}
        </Button>
      </Tooltip>
    </>
  );
});
