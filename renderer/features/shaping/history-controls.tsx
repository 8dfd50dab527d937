import { PencilLine, Redo2, Undo2 } from 'lucide-react';
import { useText } from '#renderer/app/text.ts';
import { useCurrentTree } from '#renderer/app/use-current-tree.ts';
import { useGrowthAttempt } from '#renderer/app/use-grow-tree.ts';
import { useNavigation } from '#renderer/app/navigation.ts';
import { Button, IconButton, Popover } from '#renderer/ui/index.ts';
import { handEditCount, type GrownTree } from '#shared/model/grown-tree.ts';
import { EditList } from './edit-list.tsx';
import { SetAsideDialog } from './set-aside-dialog.tsx';
import styles from './shaping.module.css';
import { useEditing, useEditingState } from './use-editing.ts';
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
  const words = useText().shaping;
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
