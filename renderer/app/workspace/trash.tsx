import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useAction } from '#renderer/state/use-action.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { keepOffersFor, useRestore } from '#renderer/state/use-undo.ts';
import { useText, Button, ConfirmDialog, Dialog } from '#renderer/ui/index.ts';
import type { DeletedItem } from '#shared/model/workspace.ts';
import styles from './workspace.module.css';

/** The way back after a toast's Undo has gone. Absent while nothing has been deleted. */
export function Trash() {
  const items = useCall('trash.list', {}).data;
  useEffect(() => items && keepOffersFor(items), [items]);
  return items && items.length > 0 && <FilledTrash items={items} />;
}

function FilledTrash({ items }: { items: DeletedItem[] }) {
  const words = useText().workspace.trash;
  const [dialog, setDialog] = useState<'list' | 'empty' | null>(null);
  const emptying = useAction('trash.empty');
  const close = () => setDialog(null);
  return (
    <div className={styles.trash}>
      <Button
        variant="link"
        icon={Trash2}
        isDisabled={emptying.isPending}
        onPress={() => setDialog('list')}
      >
        {words.title}
      </Button>
      {dialog === 'list' && (
        <Dialog title={words.title} onClose={close}>
          <p className={styles.muted}>{words.kept}</p>
          <ul className={styles.items}>
            {items.map((item) => (
              <TrashItem key={`${item.kind}/${item.id}`} item={item} />
            ))}
          </ul>
          <div className={styles.ends}>
            <Button onPress={() => setDialog('empty')}>{words.empty}</Button>
            <Button variant="primary" slot="close">
              {words.close}
            </Button>
          </div>
        </Dialog>
      )}
      {dialog === 'empty' && (
        <ConfirmDialog
          title={words.emptyTitle(items.length)}
          confirmLabel={words.emptyConfirm}
          onConfirm={() => {
            keepOffersFor([]);
            emptying.run({});
          }}
          onClose={close}
        >
          {words.emptyWarning}
        </ConfirmDialog>
      )}
    </div>
  );
}

function TrashItem({ item }: { item: DeletedItem }) {
  const words = useText().workspace.trash;
  const restore = useRestore();
  return (
    <li className={styles.ends}>
      <div>
        <strong>{item.name}</strong>
        <p className={styles.muted}>{words.detail(item)}</p>
      </div>
      <Button aria-label={words.restoreNamed(item.name)} onPress={() => restore(item)}>
        {words.restore}
      </Button>
    </li>
  );
}
