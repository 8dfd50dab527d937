import { navigate } from '#renderer/state/navigation.ts';
import { useEditing, useEditingState } from '#renderer/state/use-editing.ts';
import { Button } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { isEdited, type GrownTree } from '#shared/model/grown-tree.ts';
import { ROOT } from '#shared/model/tree.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import { describeEdit } from '#shared/wording/edits.ts';
import styles from './editing.module.css';

/** The edits so far, newest first, and the two ways to begin afresh. */
export function EditList({ grown, onDone }: { grown: GrownTree; onDone: () => void }) {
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
      <p className={styles.hint}>{words.saved}</p>
      <div className={styles.buttons}>
        <Button isDisabled={isLeaf(grown.model.tree, ROOT)} onPress={startBare}>
          {words.bareRoot}
        </Button>
        {grown.test === null && (
          <Button onPress={offer}>
            {words.setAside.open}
          </Button>
        )}
      </div>
    </div>
  );
}
