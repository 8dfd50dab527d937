import { ListBox, ListLayout, Virtualizer, type ListBoxProps } from 'react-aria-components';
import { classNames } from './class-names.ts';
import type { Option } from './option.tsx';
import styles from './overlay.module.css';
import { useText } from './text.ts';

const LAYOUT = { rowHeight: 30, padding: 4 };

/** A list box that draws only the options in view. */
export function VirtualList(props: Omit<ListBoxProps<Option>, 'className'>) {
  const text = useText();
  return (
    <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
      <ListBox
        {...props}
        className={classNames(styles.list, styles.virtual)}
        renderEmptyState={() => (
          <span className={classNames(styles.option, styles.detail)}>{text.app.noMatches}</span>
        )}
      />
    </Virtualizer>
  );
}
