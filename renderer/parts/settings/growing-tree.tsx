import { Sprout } from 'lucide-react';
import { useEffect, useState } from 'react';
import { TreePreview } from '#renderer/parts/drawing/tree-preview.tsx';
import { GrowthProgress } from '#renderer/parts/growth-progress.tsx';
import { useGrowTree, type Attempt } from '#renderer/state/use-grow-tree.ts';
import { EmptyState, InTurn } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import styles from './target-picker.module.css';

/** A tree that is done by now is shown only once. */
const PATIENCE_MS = 300;

/** A new tree on its way, with a first look at it where it is slow. */
export function GrowingTree({ attempt: { settings, progress, sketch } }: { attempt: Attempt }) {
  const text = useText();
  const { cancel } = useGrowTree();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const title = text.settings.growing(settings.target);
  const bar = <GrowthProgress progress={progress} onCancel={cancel} />;
  if (!sketch || !isSlow) {
    return (
      <EmptyState icon={Sprout} title={title}>
        <div className={styles.progress}>{bar}</div>
      </EmptyState>
    );
  }
  return (
    <section aria-label={title} className={styles.firstLook}>
      <header>
        <div>
          <h2>{title}</h2>
          <p className={styles.note}>{text.choices.firstLook}</p>
        </div>
        <div className={styles.progress}>{bar}</div>
      </header>
      <div className={styles.sketch}>
        <InTurn>
          <TreePreview model={sketch} />
        </InTurn>
      </div>
    </section>
  );
}
