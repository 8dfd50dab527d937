import { Select, useText } from '#renderer/ui/index.ts';

export function PositivePicker(props: {
  labels: readonly string[];
  value: string | null;
  onChange: (label: string) => void;
}) {
  return (
    <Select
      label={useText().curves.positive}
      labelPlacement="beside"
      options={props.labels.map((label) => ({ value: label, label }))}
      value={props.value}
      onChange={props.onChange}
    />
  );
}
