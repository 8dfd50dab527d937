import { Select as AriaSelect, ListBox, Popover, SelectValue } from 'react-aria-components';
import { DropButton, fieldClass, FieldLabel } from './field.tsx';
import { choose, OptionItem, type ChoiceProps } from './option.tsx';
import styles from './overlay.module.css';

/** For a handful of options. Use ComboBox for columns. */
export function Select<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <AriaSelect
      value={props.value}
      onChange={(key) => choose(props, key)}
      isDisabled={props.isDisabled}
      className={fieldClass(props.labelPlacement)}
    >
      <FieldLabel>{props.label}</FieldLabel>
      <DropButton>
        <SelectValue>{({ selectedText }) => selectedText || props.placeholder}</SelectValue>
      </DropButton>
      <Popover offset={4} className={styles.popover}>
        <ListBox className={styles.list}>
          {props.options.map((option) => (
            <OptionItem key={option.value} option={option} />
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
