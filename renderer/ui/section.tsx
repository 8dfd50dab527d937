import { useId, type ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './section.module.css';

export interface SectionProps {
  title: string;
  description?: ReactNode;
  /** Controls at the right of the heading. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A named region under a small capital heading. */
export function Section({ title, description, actions, className, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={classNames(styles.section, className)}>
      <div className={styles.header}>
        <h2 id={id} className={styles.title}>
          {title}
        </h2>
        {actions}
      </div>
      {description && <p className={styles.description}>{description}</p>}
      {children}
    </section>
  );
}

/** A Section in a box, for a page with several. */
export function Card({ className, ...rest }: SectionProps) {
  return <Section {...rest} className={classNames(styles.card, className)} />;
}

/** Small print under a figure or a control. */
export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}
