import {
  NumberField as AriaNumberField,
  Input,
  type NumberFieldProps as AriaNumberFieldProps,
} from 'react-aria-components';
import styles from './field.module.css';
import { fieldClass, FieldHint, FieldLabel, type FieldProps } from './field.tsx';

interface NumberFieldProps
  extends
    FieldProps,
    Pick<AriaNumberFieldProps, 'minValue' | 'maxValue' | 'step' | 'formatOptions' | 'isDisabled'> {
  /** Undefined is an empty field. */
  value: number | undefined;
  /** Called on Enter or on leaving the field, not on every key. */
  onChange: (value: number | undefined) => void;
}

export function NumberField(props: NumberFieldProps) {
  const { label, labelPlacement, hint, placeholder, value, onChange, ...rest } = props;
  const commit = (typed: number) => {
    const next = Number.isNaN(typed) ? undefined : typed;
    if (next !== value) onChange(next);
  };
  return (
    <AriaNumberField
      {...rest}
      value={value ?? NaN}
      onChange={commit}
      isWheelDisabled
      className={fieldClass(labelPlacement)}
    >
      <FieldLabel>{label}</FieldLabel>
      <Input placeholder={placeholder} className={styles.input} />
      <FieldHint>{hint}</FieldHint>
    </AriaNumberField>
  );
}
