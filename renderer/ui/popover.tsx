import type { ReactNode } from 'react';
import {
  Dialog,
  DialogTrigger,
  Popover as AriaPopover,
  type PopoverProps as AriaPopoverProps,
} from 'react-aria-components';
import styles from './overlay.module.css';

interface PopoverProps {
  /** The Button that opens it. */
  trigger: ReactNode;
  label: string;
  placement?: AriaPopoverProps['placement'];
  children: ReactNode | ((dialog: { close: () => void }) => ReactNode);
}

export function Popover({ trigger, label, placement = 'bottom start', children }: PopoverProps) {
  return (
    <DialogTrigger>
      {trigger}
      <AriaPopover placement={placement} offset={4} className={styles.popover}>
        <Dialog aria-label={label} className={styles.panel}>
          {children}
        </Dialog>
      </AriaPopover>
    </DialogTrigger>
  );
}
