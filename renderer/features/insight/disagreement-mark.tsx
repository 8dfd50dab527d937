import { EqualNot } from 'lucide-react';
import { useText } from '#renderer/app/text.ts';
import styles from './insight.module.css';

/** Sits on a card's corner. The card says the same in its description. */
export function DisagreementMark() {
  return (
    <span className={styles.mark} title={useText().insight.disagreement.mark}>
      <EqualNot aria-hidden />
    </span>
  );
}
