import { Lock, EqualNot, ArrowLeftRight, Asterisk, Shuffle } from 'lucide-react';
import { createContext, use } from 'react';
import { useText } from '#renderer/ui/index.ts';
import type { Difference, Differences } from './differences.ts';
import styles from './marks.module.css';

/** The locked nodes of the tree whose cards lie within. */
export const LockedNodes = createContext<readonly number[] | undefined>(undefined);

export function LockMark({ node }: { node: number }) {
  const words = useText().editor;
  if (!use(LockedNodes)?.includes(node)) return null;
  return (
    <span role="img" aria-label={words.locked} title={words.locked} className={styles.lock}>
      <Lock aria-hidden />
    </span>
  );
}

/** Sits on a card's corner. The card says the same in its description. */
export function DisagreementMark() {
  return (
    <span className={styles.disagreement} title={useText().disagreement.mark}>
      <EqualNot aria-hidden />
    </span>
  );
}

const ICONS = { column: Shuffle, cut: ArrowLeftRight, only: Asterisk, answer: EqualNot };

/** How the tree whose nodes lie within differs from the one beside it. */
export const DifferingNodes = createContext<Differences | undefined>(undefined);

export function DifferenceMark({ node }: { node: number }) {
  const { differences: words } = useText().search;
  const difference = use(DifferingNodes)?.get(node);
  if (!difference) return null;
  const name = words[difference];
  return (
    <span role="img" aria-label={name} title={name} className={styles.marked}>
      <DifferenceIcon difference={difference} />
    </span>
  );
}

export function DifferenceIcon({ difference }: { difference: Difference }) {
  const Icon = ICONS[difference];
  return <Icon aria-hidden data-difference={difference} className={styles.icon} />;
}
