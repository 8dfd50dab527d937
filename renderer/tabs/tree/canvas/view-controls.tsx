import { ChevronsDown, Maximize, Network, RotateCcw, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { IconButton, useText } from '#renderer/ui/index.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Model } from '#shared/model/tree.ts';
import styles from './canvas.module.css';
import type { TreeWindow } from './use-tree-window.ts';

interface ViewControlsProps {
  model: Model;
  view: TreeWindow;
  children: ReactNode;
}

export function ViewControls({ model, view, children }: ViewControlsProps) {
  const { tree: words, canvas } = useText();
  const nodes = model.tree.size;
  const { places } = view.layout;
  const shown = useMemo(() => places.filter(({ rest }) => !rest).length, [places]);

  return (
    <div className={styles.strip}>
      {children}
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
          isDisabled={shown === nodes}
          onPress={view.openLevel}
        />
        <IconButton
          icon={Network}
          label={canvas.openAll}
          isDisabled={shown === nodes}
          onPress={view.openAll}
        />
        <IconButton icon={RotateCcw} label={words.reset} onPress={view.reset} />
      </Toolbar>
    </div>
  );
}
