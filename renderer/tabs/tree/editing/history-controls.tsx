import { PencilLine, Redo2, Undo2 } from 'lucide-react';
import { useGrowthAttempt } from '#renderer/state/growth.ts';
import { useNavigation, useCurrentTree, navigate } from '#renderer/state/navigation.ts';
import { useEditing, useEditingState } from '#renderer/state/use-editing.ts';
import { useHistoryKeys } from '#renderer/state/use-history-keys.ts';
import { Button, IconButton, Popover, Note, useText } from '#renderer/ui/index.ts';
import { handEditCount, type GrownTree, isEdited } from '#shared/model/grown-tree.ts';
import { ROOT } from '#shared/model/tree.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import { describeEdit } from '#shared/wording/rules.ts';
import styles from './editing.module.css';
import { SetAsideDialog } from './set-aside-dialog.tsx';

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

/** The edits so far, newest first, and the two ways to begin afresh. */
function EditList({ grown, onDone }: { grown: GrownTree; onDone: () => void }) {
  const text = useText();
  const words = text.editor;
  const { edit } = useEditing(grown);
  const edits = grown.editing?.edits ?? [];
  const startBare = () => {
    onDone();
    navigate.toView('tree');
    edit(ROOT, { kind: 'prune' });
  };
  const offer = () => {
    onDone();
    useEditingState.setState({ offer: { wanted: null } });
  };
  return (
    <div className={styles.panel}>
      {!isEdited(grown) ? (
        <p>{words.howTo}</p>
      ) : (
        <ol reversed tabIndex={0} aria-label={words.edits} className={styles.edits}>
          {edits
            .map((record, index) => <li key={index}>{describeEdit(text, record)}</li>)
            .toReversed()}
        </ol>
      )}
      <Note>{words.saved}</Note>
      <div className={styles.buttons}>
        <Button isDisabled={isLeaf(grown.model.tree, ROOT)} onPress={startBare}>
          {words.bareRoot}
        </Button>
        {grown.test === null && <Button onPress={offer}>{words.setAside.open}</Button>}
      </div>
    </div>
  );
}
