import { ChevronsDown, Maximize, RotateCcw, ZoomIn, ZoomOut } from 'lucide-react';
import { Toolbar } from 'react-aria-components';
import { useText } from '#renderer/app/text.ts';
import { IconButton } from '#renderer/ui/index.ts';
import styles from './tree-view.module.css';
import type { TreeWindow } from './use-tree-window.ts';

export function ViewControls({ view }: { view: TreeWindow }) {
  const words = useText().tree;
  return (
    <Toolbar aria-label={words.controls} className={styles.controls}>
      <IconButton icon={ZoomIn} label={words.zoomIn} onPress={view.zoomIn} />
      <IconButton icon={ZoomOut} label={words.zoomOut} onPress={view.zoomOut} />
      <IconButton icon={Maximize} label={words.fit} onPress={view.fit} />
      <IconButton
        icon={ChevronsDown}
        label={words.openLevel}
        isDisabled={!view.canOpenLevel}
        onPress={view.openLevel}
      />
      <IconButton icon={RotateCcw} label={words.reset} onPress={view.reset} />
    </Toolbar>
  );
}
