import { X } from 'lucide-react';
import { Button } from 'react-aria-components';
import styles from './chip.module.css';
import { useText } from './text.ts';

/** A choice in force, and the way to drop it. */
export function Chip({ label, onRemove }: { label: string; onRemove: () => void }) {
  const { steps } = useText();
  return (
    <span className={styles.chip}>
      <span title={label} className={styles.label}>
        {label}
      </span>
      <Button aria-label={steps.remove(label)} onPress={onRemove} className={styles.remove}>
        <X aria-hidden />
      </Button>
    </span>
  );
}
