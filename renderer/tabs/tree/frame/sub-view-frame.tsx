import type { ReactNode } from 'react';
import { showSubView, SUB_VIEWS, useSubView, type SubView } from '#renderer/state/navigation.ts';
import { SegmentedControl, useText } from '#renderer/ui/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import styles from './sub-view-frame.module.css';

/** The switch of sub-views. Its children are a `Tools`, a `Main` and a side panel, each optional. */
export function SubViewFrame({ children }: { children: ReactNode }) {
  const { subViews } = useText();
  const { subView } = useSubView();
  return (
    <div className={styles.frame}>
      <div className={styles.switch}>
        <SegmentedControl<SubView>
          label={subViews.label}
          options={SUB_VIEWS.map((value) => ({ value, label: subViews[value] }))}
          value={subView}
          onChange={showSubView}
        />
      </div>
      {children}
    </div>
  );
}

/** Controls beside the switch. */
export function Tools({ children }: { children?: ReactNode }) {
  return <div className={styles.tools}>{children}</div>;
}

/** A flex column under the switch. */
export function Main({ children }: { children: ReactNode }) {
  return <div className={styles.main}>{children}</div>;
}

export interface SubViewProps {
  grown: GrownTree;
  selected: number;
}
