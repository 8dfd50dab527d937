import type { Key } from 'react-aria-components';
import { CheckMark } from './checkbox.tsx';
import { VirtualList } from './combo-box.tsx';
import { OptionItem, type Option } from './option.tsx';

interface CheckListProps {
  label: string;
  options: readonly Option[];
  /** May hold values that are not among the options: they stay checked. */
  checked: readonly string[];
  onChange: (checked: ReadonlySet<Key>) => void;
}

/** Picks any number of up to thousands of options. */
export function CheckList({ label, options, checked, onChange }: CheckListProps) {
  const values = options.map((option) => option.value);
  return (
    <VirtualList
      aria-label={label}
      items={options.map((option) => ({ ...option, id: option.value }))}
      selectionMode="multiple"
      escapeKeyBehavior="none"
      selectedKeys={checked}
      onSelectionChange={(keys) =>
        onChange(keys === 'all' ? new Set([...checked, ...values]) : keys)
      }
    >
      {(option) => <OptionItem option={option} mark={<CheckMark />} />}
    </VirtualList>
  );
}
