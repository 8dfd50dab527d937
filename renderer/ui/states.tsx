import { CircleAlert, CirclePause, type LucideIcon } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { useText, wordError } from '../app/text.ts';
import type { Call } from '../app/use-call.ts';
import { Button } from './button.tsx';
import { ProgressBar } from './progress-bar.tsx';
import styles from './states.module.css';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  description?: ReactNode;
  /** What to do about it: usually a Button. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, children }: EmptyStateProps) {
  return (
    <div className={styles.state}>
      {Icon && <Icon aria-hidden strokeWidth={1.5} className={styles.icon} />}
      <h2 className={styles.title}>{title}</h2>
      {description && <p className={styles.description}>{description}</p>}
      {children}
    </div>
  );
}

export function FailedState({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const text = useText();
  return (
    <EmptyState
      icon={CircleAlert}
      title={text.app.failed}
      description={<span role="alert">{wordError(text, error)}</span>}
    >
      {onRetry && <Button onPress={onRetry}>{text.app.tryAgain}</Button>}
    </EmptyState>
  );
}

interface LoadedProps<Data> {
  call: Call<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a call's answer, or else its progress, its failure or that it was cancelled. */
export function Loaded<Data>({ call, children }: LoadedProps<Data>): ReactNode {
  const text = useText();
  // A new answer is first drawn in slices, between which the window still responds.
  const hasCome = useDeferredValue(call.data !== undefined);
  if (call.error) return <FailedState error={call.error} onRetry={call.retry} />;
  if (hasCome && call.data !== undefined) return children(call.data);
  if (call.isCancelled) {
    return (
      <EmptyState icon={CirclePause} title={text.app.cancelled}>
        <Button onPress={call.retry}>{text.app.tryAgain}</Button>
      </EmptyState>
    );
  }
  return (
    <div className={styles.state}>
      <div className={styles.waiting}>
        <ProgressBar progress={call.progress} onCancel={call.cancel} />
      </div>
    </div>
  );
}
