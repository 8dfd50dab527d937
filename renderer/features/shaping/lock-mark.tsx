import { Lock } from 'lucide-react';
import { createContext, use } from 'react';
import { useText } from '#renderer/app/text.ts';
import styles from './shaping.module.css';

/** The locked nodes of the tree whose cards lie within. */
export const LockedNodes = createContext<readonly number[] | undefined>(undefined);

export function LockMark({ node }: { node: number }) {
  const words = useText().shaping;
  if (!use(LockedNodes)?.includes(node)) return null;
  return (
    <span role="img" aria-label={words.locked} title={words.locked} className={styles.lock}>
      <Lock aria-hidden />
    </span>
  );
}
