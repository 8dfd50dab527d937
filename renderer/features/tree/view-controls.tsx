import { ChevronsDown, Maximize, RotateCcw, ZoomIn, ZoomOut } from 'lucide-react';
import { Toolbar } from 'react-aria-components';
import { useText } from '#renderer/app/text.ts';
import { IconButton } from '#renderer/ui/index.ts';
import { isWeighted } from '#shared/model/settings.ts';
import type { Model } from '#shared/model/tree.ts';
import styles from './tree-view.module.css';
import type { TreeWindow } from './use-tree-window.ts';

const MOST_CARDS_TO_WIDEN = 1000;

export function ViewControls({ model, view }: { model: Model; view: TreeWindow }) {
  const words = useText().tree;
  const nodes = model.tree.size;
  const shown = view.layout.places.filter(({ rest }) => !rest).length;
  return (
    <div className={styles.strip}>
      <p>
        {words.nodesShown(shown, nodes)} · {isWeighted(model.recipe) ? words.byWeight : words.hint}
      </p>
      <Toolbar aria-label={words.controls} className={styles.controls}>
        <IconButton icon={ZoomIn} label={words.zoomIn} onPress={view.zoomIn} />
        <IconButton icon={ZoomOut} label={words.zoomOut} onPress={view.zoomOut} />
        <IconButton icon={Maximize} label={words.fit} onPress={view.fit} />
        <IconButton
          icon={ChevronsDown}
          label={words.openLevel}
          isDisabled={shown === nodes || shown > MOST_CARDS_TO_WIDEN}
          onPress={view.openLevel}
        />
        <IconButton icon={RotateCcw} label={words.reset} onPress={view.reset} />
      </Toolbar>
    </div>
  );
}
