import { TriangleAlert } from 'lucide-react';
import type { Warning } from '#shared/i18n/notices.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { Button, Popover, ProgressBar, Warnings } from '../../ui/index.ts';
import { headlineOf } from '../headline.ts';
import { useText } from '../text.ts';
import { useGrowthAttempt, useGrowTree } from '../use-grow-tree.ts';
import styles from './footer.module.css';

export function Footer({ grown }: { grown: GrownTree }) {
  const text = useText();
  const attempt = useGrowthAttempt();
  const { cancel } = useGrowTree();
  const { label, score, baseline } = headlineOf(text, grown);
  return (
    <section aria-label={text.app.headline} className={styles.footer}>
      <p role="status" className={styles.headline}>
        <span>{label}</span> <strong className={styles.score}>{score}</strong>{' '}
        <span className={styles.baseline}>{grown.validation ? baseline : text.app.flattering}</span>
      </p>
      {attempt && !attempt.error ? (
        <div className={styles.progress}>
          <ProgressBar progress={attempt.progress} onCancel={cancel} />
        </div>
      ) : (
        <WarningsButton warnings={grown.warnings} />
      )}
    </section>
  );
}

function WarningsButton({ warnings }: { warnings: Warning[] }) {
  const text = useText();
  if (warnings.length === 0) return null;
  const label = text.app.warningCount(warnings.length);
  const trigger = (
    <Button variant="quiet" icon={TriangleAlert} className={styles.warningsButton}>
      {label}
    </Button>
  );
  return (
    <Popover trigger={trigger} label={label} placement="top end">
      <div className={styles.warnings}>
        <Warnings warnings={warnings} />
      </div>
    </Popover>
  );
}
