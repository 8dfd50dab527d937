import { type Attempt, cancelGrowth, replaceEdits } from '#renderer/state/growth.ts';
import { navigate } from '#renderer/state/navigation.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { Button, Dialog, DialogButtons, useText, wordError } from '#renderer/ui/index.ts';
import { LONGEST_NAME } from '#shared/contract/channel.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';

/** Asks before a change of settings takes the place of edits by hand. */
export function ReplaceEditsDialog({ grown, attempt }: { grown: GrownTree; attempt: Attempt }) {
  const text = useText();
  const words = text.edits.replacing;
  const duplicate = useAction('trees.duplicate');
  const name = text.app.copyOf(grown.name).slice(0, LONGEST_NAME);
  const changeCopy = () =>
    duplicate.run({ treeId: grown.id, name }, (copy) => {
      replaceEdits(attempt, copy.id);
      navigate.toTree(copy.datasetId, copy.id);
    });
  return (
    <Dialog role="alertdialog" title={words.title} onClose={cancelGrowth}>
      <p>
        {wordError(text, attempt.error)} {words.ways}
      </p>
      <DialogButtons>
        <Button onPress={() => replaceEdits(attempt)}>{words.replace}</Button>
        <Button variant="primary" autoFocus isPending={duplicate.isPending} onPress={changeCopy}>
          {words.copy}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
