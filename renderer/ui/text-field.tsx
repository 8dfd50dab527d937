import {
  TextField as AriaTextField,
  Input,
  type TextFieldProps as AriaTextFieldProps,
} from 'react-aria-components';
import styles from './field.module.css';
import { fieldClass, FieldHint, FieldLabel, type FieldProps } from './field.tsx';

type TextFieldProps = FieldProps & Omit<AriaTextFieldProps, 'className' | 'children'>;

export function TextField({ label, labelPlacement, hint, placeholder, ...rest }: TextFieldProps) {
  return (
    <AriaTextField {...rest} className={fieldClass(labelPlacement)}>
      <FieldLabel>{label}</FieldLabel>
      <Input placeholder={placeholder} className={styles.input} />
      <FieldHint>{hint}</FieldHint>
    </AriaTextField>
  );
}
