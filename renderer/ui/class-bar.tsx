import { classColour } from '#shared/formatting/class-colours.ts';
import { formatWeight } from '#shared/formatting/numbers.ts';
import styles from './classes.module.css';
import { useText } from './text.ts';

interface ClassBarProps {
  /** One total per label. */
  classes: readonly number[];
  labels: readonly string[];
  isWeighted: boolean;
}

export function ClassBar({ classes, labels, isWeighted }: ClassBarProps) {
  const { terms } = useText();
  const amount = isWeighted ? terms.weight : formatWeight;
  const parts = classes.map((total, index) => ({ total, index })).filter(({ total }) => total > 0);
  const mix = parts.map(({ total, index }) => `${labels[index]}: ${amount(total)}`).join(', ');
  return (
    <span role="img" aria-label={mix} title={mix} className={styles.bar}>
      {parts.map(({ total, index }) => (
        <span key={index} style={{ flexGrow: total, background: classColour(index) }} />
      ))}
    </span>
  );
}
