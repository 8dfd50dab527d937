import { X } from 'lucide-react';
import { Button } from 'react-aria-components';
import styles from './chip.module.css';
import { useText } from './text.ts';

interface ChipProps {
  label: string;
  onRemove: () => void;
  /** Makes the label a button. */
  onEdit?: () => void;
}

/** A choice in force, and the way to drop it. */
export function Chip({ label, onRemove, onEdit }: ChipProps) {
  const { steps, preparing } = useText();
  const shown = (
    <span title={label} className={styles.label}>
      {label}
    </span>
  );
  return (
    <span className={styles.chip}>
      {onEdit ? (
        <Button aria-label={preparing.edit(label)} onPress={onEdit} className={styles.edit}>
          {shown}
        </Button>
      ) : (
        shown
      )}
      <Button aria-label={steps.remove(label)} onPress={onRemove} className={styles.remove}>
        <X aria-hidden />
      </Button>
    </span>
  );
}
