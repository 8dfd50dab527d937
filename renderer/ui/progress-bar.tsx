import type { ReactNode } from 'react';
import { ProgressBar as AriaProgressBar, Label } from 'react-aria-components';
import type { Progress } from '#shared/model/progress.ts';
import { Button } from './button.tsx';
import styles from './progress-bar.module.css';
import { useText } from './text.ts';

interface ProgressBarProps {
  /** Null until the job first reports. */
  progress: Progress | null;
  /** The phase's name unless given. */
  label?: string;
  onCancel?: () => void;
  /** Other ways to end the job. */
  children?: ReactNode;
}

export function ProgressBar({ progress, label, onCancel, children }: ProgressBarProps) {
  const text = useText();
  return (
    <div className={styles.row}>
      <AriaProgressBar
        value={progress?.fraction}
        maxValue={1}
        isIndeterminate={progress === null}
        className={styles.bar}
      >
        <Label>{label ?? (progress ? text.terms.phase[progress.phase] : text.app.working)}</Label>
        <div className={styles.track}>
          <div
            className={progress ? styles.fill : styles.sweep}
            style={progress ? { width: `${progress.fraction * 100}%` } : undefined}
          />
        </div>
      </AriaProgressBar>
      {children}
      {onCancel && (
        <Button variant="link" onPress={onCancel}>
          {text.app.cancel}
        </Button>
      )}
    </div>
  );
}
