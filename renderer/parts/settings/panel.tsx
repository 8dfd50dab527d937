import { useId, type ReactNode } from 'react';
import { DropButton, Popover } from '#renderer/ui/index.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import styles from './settings.module.css';

export interface SettingProps {
  dataset: Dataset;
  grown: GrownTree;
  /** The latest asked for. They run ahead of `grown` while it regrows, or if it failed to. */
  settings: TreeSettings;
}

interface PanelProps {
  label: string;
  summary: string;
  /** A second column of controls. */
  aside?: ReactNode;
  children: ReactNode;
}

/** One entry of the settings bar: its summary opens into its controls. */
export function Panel({ label, summary, aside, children }: PanelProps) {
  const id = useId();
  const trigger = (
    <DropButton id={`${id}-button`} aria-labelledby={`${id} ${id}-button`}>
      {summary}
    </DropButton>
  );
  return (
    <div className={styles.setting}>
      <span id={id} className={styles.label}>
        {label}
      </span>
      <Popover trigger={trigger} label={label}>
        <div className={styles.columns}>
          <div className={styles.panel}>{children}</div>
          {aside && <div className={styles.panel}>{aside}</div>}
        </div>
      </Popover>
    </div>
  );
}

export function Hint({ children }: { children: string }) {
  return <p className={styles.hint}>{children}</p>;
}
