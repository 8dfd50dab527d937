import { useState } from 'react';
import { TextField, useText } from '#renderer/ui/index.ts';
import type { ColumnType } from '#shared/model/columns.ts';
import { formatThreshold } from '#shared/wording/conditions.ts';
import styles from './node-editor.module.css';
import { parseThreshold } from './typed-threshold.ts';

interface ThresholdFieldProps {
  type: ColumnType;
  value: number;
  /** Called on every key that leaves a threshold in the field. */
  onChange: (value: number) => void;
  onMistyped: (isMistyped: boolean) => void;
  onSubmit: () => void;
}

export function ThresholdField(props: ThresholdFieldProps) {
  const { type, value, onChange, onMistyped, onSubmit } = props;
  const words = useText().editor;
  const [typed, setTyped] = useState<string | null>(null);
  const read = (text: string) => {
    const threshold = parseThreshold(text, type);
    setTyped(text);
    onMistyped(threshold === null);
    if (threshold !== null) onChange(threshold);
  };
  return (
    <form
      className={styles.threshold}
      style={{ width: `clamp(88px, ${formatThreshold(value, type).length}ch + 36px, 128px)` }}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <span aria-hidden>≤</span>
      <TextField
        label={words.threshold}
        labelPlacement="hidden"
        value={typed ?? formatThreshold(value, type)}
        onChange={read}
        onFocus={(event) => event.target.select()}
        onBlur={() => {
          setTyped(null);
          onMistyped(false);
        }}
      />
    </form>
  );
}
