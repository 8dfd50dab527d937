import { Label, Text } from 'react-aria-components';
import { classNames } from './class-names.ts';
import styles from './field.module.css';

export type LabelPlacement = 'above' | 'beside' | 'hidden';

export interface FieldProps {
  label: string;
  labelPlacement?: LabelPlacement;
  hint?: string;
  placeholder?: string;
}

export function fieldClass(placement: LabelPlacement = 'above'): string {
  return classNames(styles.field, styles[placement]);
}

export function FieldLabel({ children }: { children: string }) {
  return <Label className={styles.label}>{children}</Label>;
}

export function FieldHint({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <Text slot="description" className={styles.hint}>
      {children}
    </Text>
  );
}
