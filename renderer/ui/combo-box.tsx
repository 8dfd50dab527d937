import { ChevronDown } from 'lucide-react';
import { useMemo } from 'react';
import { ComboBox as AriaComboBox, Button, Group, Input, Popover } from 'react-aria-components';
import styles from './field.module.css';
import { fieldClass, FieldLabel } from './field.tsx';
import { choose, OptionItem, type ChoiceProps } from './option.tsx';
import overlay from './overlay.module.css';
import { VirtualList } from './virtual-list.tsx';

/** Picks one of up to thousands of options, narrowed by typing. */
export function ComboBox<Value extends string>(props: ChoiceProps<Value>) {
  const { options } = props;
  const items = useMemo(
    () => options.map((option) => ({ ...option, id: option.value })),
    [options],
  );
  return (
    <AriaComboBox
      defaultItems={items}
      value={props.value}
      onChange={(key) => choose(props, key)}
      menuTrigger="focus"
      allowsEmptyCollection
      isDisabled={props.isDisabled}
      className={fieldClass(props.labelPlacement)}
    >
      <FieldLabel>{props.label}</FieldLabel>
      <Group className={styles.combo}>
        <Input
          placeholder={props.placeholder}
          onFocus={(event) => event.currentTarget.select()}
          className={styles.input}
        />
        <Button className={styles.opener}>
          <ChevronDown aria-hidden />
        </Button>
      </Group>
      <Popover offset={4} placement="bottom start" className={overlay.popover}>
        <VirtualList>{(option) => <OptionItem option={option} />}</VirtualList>
      </Popover>
    </AriaComboBox>
  );
}
