import { useRef } from 'react';
import { ClassLegend } from '#renderer/ui/index.ts';
import { useSize } from '#renderer/ui/use-size.ts';
import { sum } from '#shared/tree/impurity.ts';
import styles from './settings.module.css';

const LETTER_WIDTH = 7;
const SWATCH_AND_GAPS = 27;
const MOST_UNFOLDED = 12;

/** The class legend, folded into a button where the bar has no room for it. */
export function FittedLegend({ labels }: { labels: string[] }) {
  const ref = useRef<HTMLDivElement>(null);
  const room = useSize(ref)?.width;
  const needed = sum(labels.map((label) => label.length * LETTER_WIDTH + SWATCH_AND_GAPS));
  return (
    <div ref={ref} className={styles.legend}>
      {room !== undefined && (
        <ClassLegend labels={labels} most={needed <= room ? MOST_UNFOLDED : 0} />
      )}
    </div>
  );
}
