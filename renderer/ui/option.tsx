import type { ReactNode } from 'react';
import { ListBoxItem, Text } from 'react-aria-components';
import type { LabelPlacement } from './field.tsx';
import styles from './overlay.module.css';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  /** A quiet note at the right, such as a column's type. */
  detail?: string;
}

export function optionsOf<Value extends string>(
  values: readonly Value[],
  labels: Record<NoInfer<Value>, string>,
): Option<Value>[] {
  return values.map((value) => ({ value, label: labels[value] }));
}

export function OptionItem({ option, mark }: { option: Option; mark?: ReactNode }) {
  return (
    <ListBoxItem id={option.value} textValue={option.label} className={styles.option}>
      {mark}
      <Text slot="label" className={styles.optionLabel}>
        <span title={option.label}>{option.label}</span>
      </Text>
      {option.detail && (
        <Text slot="description" className={styles.detail}>
          {option.detail}
        </Text>
      )}
    </ListBoxItem>
  );
}

export interface ChoiceProps<Value extends string> {
  label: string;
  labelPlacement?: LabelPlacement;
  options: readonly Option<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  placeholder?: string;
  isDisabled?: boolean;
}

/** react-aria reports a bare key; this hands on the typed value, and only when it is new. */
export function choose<Value extends string>(choice: ChoiceProps<Value>, key: unknown): void {
  const chosen = choice.options.find((option) => option.value === key);
  if (chosen && chosen.value !== choice.value) choice.onChange(chosen.value);
}
