import { useMemo, type KeyboardEvent, type PointerEvent } from 'react';
import { centred, seenBox } from '#renderer/parts/drawing/camera.ts';
import { useText } from '#renderer/ui/index.ts';
import type { Size } from '#shared/drawing/layout.ts';
import { branchesPath, cardsPath, mapScale, onMap } from './minimap-geometry.ts';
import styles from './minimap.module.css';
import type { TreeWindow } from './use-tree-window.ts';

const MAP = { width: 156, height: 84 };
const SMALLEST_FRAME = 8;

/** How far an arrow key moves the view, in windows. */
const PAGES = new Map([
  ['ArrowLeft', [-0.5, 0]],
  ['ArrowRight', [0.5, 0]],
  ['ArrowUp', [0, -0.5]],
  ['ArrowDown', [0, 0.5]],
]);

interface MinimapProps {
  view: TreeWindow;
  size: Size;
  found: ReadonlySet<number>;
}

/** The open part of the tree in small, with a frame round what the window shows. */
export function Minimap({ view, size, found }: MinimapProps) {
  const words = useText().canvas;
  const { layout, camera, current } = view;
  const scale = useMemo(() => mapScale(layout, MAP), [layout]);
  const branches = useMemo(() => branchesPath(layout, scale), [layout, scale]);
  const cards = useMemo(() => cardsPath(layout.places, scale), [layout, scale]);
  const matches = useMemo(
    () =>
      cardsPath(
        layout.places.filter(({ node, rest }) => !rest && found.has(node)),
        scale,
      ),
    [layout, scale, found],
  );
  const seen = seenBox(camera, size, 0);

  const lookAt = (x: number, y: number) => {
    const point = onMap({ x, y, width: 0, height: 0 }, layout, { x: 1, y: 1 }, 0);
    view.moveByHand(centred(point, size, camera.k));
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    lookAt((clientX - left) / scale.x, (clientY - top) / scale.y);
  };
  const grab = (event: PointerEvent) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const page = PAGES.get(event.key);
    if (!page) return;
    event.preventDefault();
    lookAt(seen.x + (0.5 + page[0]) * seen.width, seen.y + (0.5 + page[1]) * seen.height);
  };

  return (
    <div
      role="application"
      tabIndex={0}
      aria-label={words.minimap}
      aria-description={words.minimapKeys}
      className={styles.minimap}
      onKeyDown={onKeyDown}
    >
      <svg
        aria-hidden
        width={MAP.width}
        height={layout.height * scale.y}
        onPointerDown={grab}
        onPointerMove={follow}
      >
        <path d={branches} className={styles.branches} />
        <path d={cards} className={styles.cards} />
        <path d={matches} className={styles.matches} />
        <path d={cardsPath([current], scale)} className={styles.current} />
        <rect {...onMap(seen, layout, scale, SMALLEST_FRAME)} className={styles.frame} />
      </svg>
    </div>
  );
}
