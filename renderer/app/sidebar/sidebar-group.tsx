import type { ReactNode } from 'react';
import { useText, wordError } from '#renderer/ui/text.ts';
import { Notice } from '../../ui/index.ts';
import styles from './sidebar.module.css';

interface SidebarGroupProps {
  title: string;
  /** Says what the figures at the right are. */
  caption?: string;
  error: Error | null;
  links: ReactNode;
  children: ReactNode;
}

export function SidebarGroup({ title, caption, error, links, children }: SidebarGroupProps) {
  const text = useText();
  return (
    <div className={styles.group}>
      <h2 title={title} className={styles.heading}>
        {title}
      </h2>
      {caption && <p className={styles.caption}>{caption}</p>}
      {error && <Notice tone="error">{wordError(text, error)}</Notice>}
      <ul aria-label={title} className={styles.list}>
        {children}
      </ul>
      <div className={styles.links}>{links}</div>
    </div>
  );
}
