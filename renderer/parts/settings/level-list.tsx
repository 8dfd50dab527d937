import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import { Button, GridList, GridListItem, useDragAndDrop } from 'react-aria-components';
import { IconButton } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import styles from './order.module.css';

export interface Level {
  level: string;
  rows: number;
}

/** Levels from low to high, moved by dragging, by their arrows, or from the keyboard. */
export function LevelList({
  levels,
  onChange,
}: {
  levels: Level[];
  onChange: (order: string[]) => void;
}) {
  const { settings, terms } = useText();
  const words = settings.levels;
  const order = levels.map(({ level }) => level);
  const move = (from: number, to: number) =>
    onChange(order.toSpliced(from, 1).toSpliced(Math.max(0, to), 0, order[from]));
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => Array.from(keys, (key) => ({ 'text/plain': String(key) })),
    onReorder: ({ keys: [key], target }) => {
      const from = order.indexOf(String(key));
      const gap = order.indexOf(String(target.key)) + (target.dropPosition === 'after' ? 1 : 0);
      move(from, gap > from ? gap - 1 : gap);
    },
  });
  return (
    <GridList
      aria-label={words.lowestFirst}
      dragAndDropHooks={dragAndDropHooks}
      className={styles.list}
    >
      {levels.map(({ level, rows }, index) => (
        <GridListItem key={level} id={level} textValue={level} className={styles.level}>
          <Button slot="drag" className={styles.grip}>
            <GripVertical aria-hidden />
          </Button>
          <span className={styles.name} title={level}>
            {level}
          </span>
          <span className={styles.rows}>{terms.rows(rows)}</span>
          <IconButton
            icon={ArrowUp}
            label={words.moveUp(level)}
            onPress={() => move(index, index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={words.moveDown(level)}
            onPress={() => move(index, index + 1)}
          />
        </GridListItem>
      ))}
    </GridList>
  );
}
