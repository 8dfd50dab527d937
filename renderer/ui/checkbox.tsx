import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckboxButton, CheckboxField, type CheckboxFieldProps } from 'react-aria-components';
import styles from './checkbox.module.css';

export function Checkbox({ children, ...rest }: CheckboxFieldProps & { children: ReactNode }) {
  return (
    <CheckboxField {...rest}>
      <CheckboxButton className={styles.checkbox}>
        <CheckMark />
        {children}
      </CheckboxButton>
    </CheckboxField>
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
