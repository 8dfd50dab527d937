import { useText } from '#renderer/app/text.ts';
import { Swatch } from '#renderer/ui/index.ts';
import { classColour } from '#shared/formatting/class-colours.ts';
import { formatPercent } from '#shared/formatting/numbers.ts';
import { sum } from '#shared/tree/impurity.ts';
import styles from './explorer.module.css';

const MOST_CLASSES = 4;

interface ClassSharesProps {
  label: string;
  /** What the shares are of. */
  lead?: string;
  shares: number[];
  labels: string[];
  digits?: number;
}

/** The largest classes first, and the rest as one. */
export function ClassShares({ label, lead, shares, labels, digits }: ClassSharesProps) {
  const text = useText();
  const present = shares
    .map((share, position) => ({ share, position }))
    .filter(({ share }) => share > 0)
    .toSorted((one, other) => other.share - one.share);
  const rest = present.length > MOST_CLASSES + 1 ? present.splice(MOST_CLASSES) : [];
  return (
    <ul aria-label={label} className={styles.classes}>
      {lead && <li>{lead}</li>}
      {present.map(({ share, position }) => (
        <li key={position}>
          <Swatch colour={classColour(position)} /> {labels[position]}:{' '}
          <b>{formatPercent(share, digits)}</b>
        </li>
      ))}
      {rest.length > 0 && (
        <li>
          {text.splits.otherClasses(rest.length)}:{' '}
          <b>{formatPercent(sum(rest.map(({ share }) => share)), digits)}</b>
        </li>
      )}
    </ul>
  );
}
