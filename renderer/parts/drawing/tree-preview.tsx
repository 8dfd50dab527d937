import { useId, useMemo, useRef, useState, type MouseEvent } from 'react';
import { useText, useSize } from '#renderer/ui/index.ts';
import { COMPACT, layOut, spacingFor } from '#shared/drawing/layout.ts';
import { toggle, type Unfolding } from '#shared/drawing/unfolding.ts';
import type { Model } from '#shared/model/tree.ts';
import { LEGIBLE_SCALE, MARGIN, scaleToFit, unfoldForWindow } from './camera.ts';
import { clickedCard } from './node-card.tsx';
import styles from './scene.module.css';
import { Scene } from './scene.tsx';

const MOST_HEIGHT = 440;

/** The top of a tree, as much as fits its container's width. Folded nodes open on a click. */
export function TreePreview({ model, height = MOST_HEIGHT }: { model: Model; height?: number }) {
  const text = useText();
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  // The container's own padding stands in for most of the margin that fitting leaves.
  const width = (useSize(ref)?.width ?? 0) + MARGIN;
  const { tree, recipe } = model;
  const spacing = useMemo(() => spacingFor(recipe, COMPACT), [recipe]);
  const [byHand, setByHand] = useState<{ model: Model; open: Unfolding }>();
  const firstOpen = useMemo(
    () => unfoldForWindow(tree, { width, height }, spacing),
    [tree, width, height, spacing],
  );
  const open = byHand?.model === model ? byHand.open : firstOpen;
  const layout = useMemo(() => layOut(tree, open, spacing), [tree, open, spacing]);
  const scale = scaleToFit(layout, { width, height });

  const onClick = (event: MouseEvent) => {
    const clicked = clickedCard(event, layout.places);
    if (clicked) setByHand({ model, open: toggle(tree, open, clicked.place) });
  };
  return (
    <div
      ref={ref}
      role="tree"
      tabIndex={0}
      aria-label={text.tree.name(model.target.name)}
      className={styles.preview}
      onClick={onClick}
    >
      <div style={{ zoom: Math.min(1, Math.max(LEGIBLE_SCALE, scale)) }}>
        <Scene id={id} model={model} layout={layout} />
      </div>
    </div>
  );
}
