import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from 'react-aria-components';
import styles from './field.module.css';

/** A button that shows a value and opens a list or a Popover to change it. */
export function DropButton({ children, ...rest }: ButtonProps & { children: ReactNode }) {
  return (
    <Button {...rest} className={styles.trigger}>
      <span className={styles.value}>{children}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
}
