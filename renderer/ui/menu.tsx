import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Menu as AriaMenu,
  MenuItem,
  MenuTrigger,
  Popover,
  type MenuTriggerProps,
} from 'react-aria-components';
import { classNames } from './class-names.ts';
import styles from './overlay.module.css';

export interface MenuAction {
  label: string;
  icon?: LucideIcon;
  isDanger?: boolean;
  onAction: () => void;
}

interface MenuProps extends Pick<MenuTriggerProps, 'isOpen' | 'onOpenChange'> {
  trigger: ReactNode;
  actions: MenuAction[];
}

export function Menu({ trigger, actions, ...opening }: MenuProps) {
  return (
    <MenuTrigger {...opening}>
      {trigger}
      <Popover offset={4} className={styles.popover}>
        <AriaMenu className={styles.list}>
          {actions.map(({ label, icon: Icon, isDanger, onAction }) => (
            <MenuItem
              key={label}
              textValue={label}
              onAction={onAction}
              className={classNames(styles.option, isDanger && styles.danger)}
            >
              {Icon && <Icon aria-hidden />}
              {label}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
