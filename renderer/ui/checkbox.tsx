import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checkbox as AriaCheckbox, type CheckboxProps } from 'react-aria-components';
import styles from './checkbox.module.css';

export function Checkbox({ children, ...rest }: CheckboxProps & { children: ReactNode }) {
  return (
    <AriaCheckbox {...rest} className={styles.checkbox}>
      <CheckMark />
      {children}
    </AriaCheckbox>
  );
}

/** Ticked while its parent is selected. */
export function CheckMark() {
  return (
    <span className={styles.mark}>
      <Check aria-hidden strokeWidth={3} />
    </span>
  );
}
