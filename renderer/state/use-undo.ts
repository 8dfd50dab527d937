import { toast, useText } from '#renderer/ui/index.ts';
import type { Item } from '#shared/model/workspace.ts';
import { useNavigation, openDataset } from './navigation.ts';
import { useAction } from './use-action.ts';

/** What closes the toast of each deletion. */
const offers = new Map<Item, () => void>();

/** Brings an item back from the trash. A dataset that is the only thing to show is shown. */
export function useRestore(): (item: Item) => void {
  const restore = useAction('trash.restore');
  return ({ kind, id }) =>
    restore.run({ kind, id }, () => {
      const { datasetId, view } = useNavigation.getState();
      if (kind === 'dataset' && datasetId === null) void openDataset(id, view);
    });
}

/** Says that an item has been deleted, with a button that brings it back. */
export function useOfferUndo(): (item: Item, name: string) => void {
  const words = useText().workspace.deleting;
  const restore = useRestore();
  return (item, name) => {
    const undo = { label: words.undo, onAction: () => restore(item) };
    offers.set(item, toast(words.done(name), 'done', undo));
  };
}

/** Takes back the offer to undo the deletion of anything but these. */
export function keepOffersFor(restorable: readonly Item[]): void {
  for (const [item, close] of offers) {
    if (restorable.some(({ kind, id }) => kind === item.kind && id === item.id)) continue;
    close();
    offers.delete(item);
  }
}
