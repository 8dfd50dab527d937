import { useCallback, useState } from 'react';
import { sum } from '#shared/tree/impurity.ts';
import { ClassLegend } from '../../ui/index.ts';
import styles from './settings.module.css';

const LETTER_WIDTH = 7;
const SWATCH_AND_GAPS = 27;
const MOST_UNFOLDED = 12;

/** The class legend, folded into a button where the bar has no room for it. */
export function FittedLegend({ labels }: { labels: string[] }) {
  const [room, setRoom] = useState(0);
  const watch = useCallback((element: HTMLDivElement) => {
    setRoom(element.clientWidth);
    const observer = new ResizeObserver(() => setRoom(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const needed = sum(labels.map((label) => label.length * LETTER_WIDTH + SWATCH_AND_GAPS));
  return (
    <div ref={watch} className={styles.legend}>
      <ClassLegend labels={labels} most={needed <= room ? MOST_UNFOLDED : 0} />
    </div>
  );
}
