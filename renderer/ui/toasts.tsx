import { X } from 'lucide-react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { useText } from '../app/text.ts';
import { Button } from './button.tsx';
import styles from './toasts.module.css';

const SHOWN_MILLISECONDS = 5000;

const queue = new ToastQueue<{ message: string; tone: 'done' | 'error' }>({ maxVisibleToasts: 3 });

/** News of success fades; an error stays until it is dismissed. */
export function toast(message: string, tone: 'done' | 'error' = 'done'): void {
  queue.add({ message, tone }, tone === 'done' ? { timeout: SHOWN_MILLISECONDS } : {});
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
