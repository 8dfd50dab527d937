import { PencilLine, Redo2, Undo2 } from 'lucide-react';
import { useNavigation } from '#renderer/state/navigation.ts';
import { useCurrentTree } from '#renderer/state/use-current-tree.ts';
import { useEditing, useEditingState } from '#renderer/state/use-editing.ts';
import { useGrowthAttempt } from '#renderer/state/use-grow-tree.ts';
import { Button, IconButton, Popover } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { handEditCount, type GrownTree } from '#shared/model/grown-tree.ts';
import { EditList } from './edit-list.tsx';
import styles from './editing.module.css';
import { SetAsideDialog } from './set-aside-dialog.tsx';
import { useHistoryKeys } from './use-history-keys.ts';

/** Undo, redo and the list of edits, wherever a tree is on show. */
export function HistoryControls() {
  const grown = useCurrentTree();
  const showsTree = useNavigation(({ view, scoredColumns }) =>
    view === 'evaluation' ? scoredColumns === null : view !== 'data' && view !== 'reports',
  );
  return grown && showsTree && <Controls grown={grown} />;
}

function Controls({ grown }: { grown: GrownTree }) {
  const words = useText().editor;
  const { undo, redo } = useHistory(grown);
  const count = handEditCount(grown);
  const trigger = (
    <Button icon={PencilLine}>{count > 0 ? words.editCount(count) : words.shapeByHand}</Button>
  );
  return (
    <div className={styles.history}>
      <IconButton icon={Undo2} label={words.undo} isDisabled={!undo} onPress={undo} />
      <IconButton icon={Redo2} label={words.redo} isDisabled={!redo} onPress={redo} />
      <Popover trigger={trigger} label={words.edits} placement="bottom end">
        {({ close }) => <EditList grown={grown} onDone={close} />}
      </Popover>
    </div>
  );
}

/** The shortcuts and the offer. They cannot go in the top bar, which the tabs render twice. */
export function EditingHost({ grown }: { grown: GrownTree }) {
  const offer = useEditingState((state) => state.offer);
  useHistoryKeys(useHistory(grown));
  return offer && <SetAsideDialog grown={grown} wanted={offer.wanted} />;
}

function useHistory(grown: GrownTree) {
  const { undo, redo } = useEditing(grown);
  const isIdle = useGrowthAttempt() === null;
  return {
    undo: isIdle && grown.canUndo ? undo : undefined,
    redo: isIdle && grown.canRedo ? redo : undefined,
  };
}
