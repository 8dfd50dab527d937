import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { useText } from '#renderer/ui/text.ts';
import { Button, ConfirmDialog, Menu, RenameDialog, type MenuAction } from '../../ui/index.ts';
import styles from './sidebar.module.css';

interface SidebarItemProps {
  name: string;
  figure?: string;
  /** A second line. */
  detail?: string;
  isSelected: boolean;
  /** What deleting it takes away. */
  deleteWarning: ReactNode;
  otherActions?: MenuAction[];
  onSelect: () => void;
  onRename: (name: string) => void;
  onDelete: () => void;
}

export function SidebarItem(props: SidebarItemProps) {
  const { name, figure, detail, isSelected, otherActions = [] } = props;
  const { app } = useText();
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const close = () => setDialog(null);
  const actions = [
    { label: app.rename, icon: Pencil, onAction: () => setDialog('rename') },
    ...otherActions,
    { label: app.delete, icon: Trash2, isDanger: true, onAction: () => setDialog('delete') },
  ];
  return (
    <li className={styles.item}>
      <AriaButton aria-current={isSelected} onPress={props.onSelect} className={styles.select}>
        <span title={name} className={styles.name}>
          {name}
        </span>
        <span className={styles.figure}>{figure}</span>
        {detail && <span className={styles.detail}>{detail}</span>}
      </AriaButton>
      <Menu
        actions={actions}
        trigger={
          <Button
            variant="quiet"
            icon={Ellipsis}
            aria-label={app.actionsFor(name)}
            className={styles.more}
          />
        }
      />
      {dialog === 'rename' && (
        <RenameDialog
          title={app.renameTitle(name)}
          name={name}
          onRename={props.onRename}
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={app.deleteTitle(name)}
          confirmLabel={app.delete}
          onConfirm={props.onDelete}
          onClose={close}
        >
          {props.deleteWarning}
        </ConfirmDialog>
      )}
    </li>
  );
}
