import { X } from 'lucide-react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { Button } from './button.tsx';
import { useText } from './text.ts';
import styles from './toasts.module.css';

const SHOWN_MILLISECONDS = 5000;
const SHOWN_WITH_ACTION_MILLISECONDS = 10_000;

interface News {
  message: string;
  tone: 'done' | 'warning' | 'error';
  action?: { label: string; onAction: () => void };
}

const queue = new ToastQueue<News>({ maxVisibleToasts: 3 });

/** News of success fades; a warning or an error stays until it is dismissed. Returns what closes it. */
export function toast(
  message: string,
  tone: News['tone'] = 'done',
  action?: News['action'],
): () => void {
  const timeout = action ? SHOWN_WITH_ACTION_MILLISECONDS : SHOWN_MILLISECONDS;
  const key = queue.add({ message, tone, action }, tone === 'done' ? { timeout } : {});
  return () => queue.close(key);
}

export function Toasts() {
  const text = useText();
  return (
    <ToastRegion queue={queue} className={styles.region}>
      {({ toast: shown }) => (
        <Toast toast={shown} data-tone={shown.content.tone} className={styles.toast}>
          <ToastContent className={styles.message}>
            <Text slot="title">{shown.content.message}</Text>
          </ToastContent>
          {shown.content.action && (
            <Button
              slot="close"
              variant="link"
              aria-label={shown.content.action.label}
              onPress={shown.content.action.onAction}
              className={styles.action}
            >
              {shown.content.action.label}
            </Button>
          )}
          <Button
            slot="close"
            variant="link"
            icon={X}
            aria-label={text.app.dismiss}
            className={styles.close}
          />
        </Toast>
      )}
    </ToastRegion>
  );
}
