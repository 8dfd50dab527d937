import { layOut, type Box, type Size, type Spacing } from '#shared/drawing/layout.ts';
import { unfoldToFit, type Unfolding } from '#shared/drawing/unfolding.ts';
import type { Tree } from '#shared/model/tree.ts';

/** A point of the layout is seen at (x, y) + k × the point. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

export const SCALE_RANGE: [number, number] = [0.1, 2.5];
/** Below this, a card's small print is hard to read. */
export const LEGIBLE_SCALE = 0.9;
const LARGEST_FIT = 1.25;
export const MARGIN = 16;

/** As much of the tree as a window of this size can show legibly. */
export function unfoldForWindow(tree: Tree, window: Size, spacing?: Spacing): Unfolding {
  return unfoldToFit(
    tree,
    (open) => scaleToFit(layOut(tree, open, spacing), window) >= LEGIBLE_SCALE,
  );
}

export function scaleToFit(content: Size, window: Size): number {
  return Math.min(
    (window.width - 2 * MARGIN) / content.width,
    (window.height - 2 * MARGIN) / content.height,
  );
}

/** Centres the content. Where it is too tall even at the least scale, its top stays in view. */
export function fitted(content: Size, window: Size, leastScale = SCALE_RANGE[0]): Camera {
  const k = clamp(scaleToFit(content, window), leastScale, LARGEST_FIT);
  const x = (window.width - content.width * k) / 2;
  return { x, y: Math.max(MARGIN, (window.height - content.height * k) / 2), k };
}

/** Zooms about the middle of the window. */
export function zoomed({ x, y, k }: Camera, window: Size, factor: number): Camera {
  const step = clamp(k * factor, ...SCALE_RANGE) / k;
  return {
    x: window.width / 2 - (window.width / 2 - x) * step,
    y: window.height / 2 - (window.height / 2 - y) * step,
    k: k * step,
  };
}

/** Moves as little as will bring the box into view. */
export function showing({ x, y, k }: Camera, window: Size, box: Box): Camera {
  const along = (offset: number, start: number, length: number, room: number): number =>
    clamp(offset, MARGIN - start * k, room - MARGIN - (start + length) * k);
  return {
    x: along(x, box.x, box.width, window.width),
    y: along(y, box.y, box.height, window.height),
    k,
  };
}

export function centred(box: Box, window: Size, k: number): Camera {
  return {
    x: window.width / 2 - (box.x + box.width / 2) * k,
    y: window.height / 2 - (box.y + box.height / 2) * k,
    k,
  };
}

export function showsAll(camera: Camera, window: Size, content: Size): boolean {
  const { x, y, width, height } = seenBox(camera, window, MARGIN);
  return x <= 0 && y <= 0 && x + width >= content.width && y + height >= content.height;
}

/** Keeps a card where it is on screen while the layout shifts around it. */
export function following({ x, y, k }: Camera, before: Box, after: Box): Camera {
  return { x: x + (before.x - after.x) * k, y, k };
}

/** The part of the layout that is in the window, and a little around it. */
export function seenBox({ x, y, k }: Camera, window: Size, around: number): Box {
  return {
    x: -x / k - around,
    y: -y / k - around,
    width: window.width / k + 2 * around,
    height: window.height / k + 2 * around,
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
