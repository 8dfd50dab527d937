import { ArrowLeftRight, Asterisk, EqualNot, Shuffle } from 'lucide-react';
import { createContext, use } from 'react';
import { useText } from '#renderer/app/text.ts';
import type { Difference, Differences } from '#shared/tree/differences.ts';
import styles from './trees.module.css';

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
