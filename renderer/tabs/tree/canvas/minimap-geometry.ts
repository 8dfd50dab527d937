import type { Box, Layout, Place, Size } from '#shared/drawing/layout.ts';

/** Map units per unit of the layout. They differ, or a wide tree would flatten to a line. */
export interface MapScale {
  x: number;
  y: number;
}

const LARGEST_SCALE = 0.15;
const SMALLEST_MARK = 2;

export function mapScale(layout: Size, map: Size): MapScale {
  return {
    x: map.width / layout.width,
    y: Math.min(LARGEST_SCALE, map.height / layout.height),
  };
}

/** The part of a box that lies on the map, grown about its middle to at least a size. */
export function onMap(box: Box, layout: Size, scale: MapScale, least: number): Box {
  const along = (start: number, length: number, room: number, factor: number): number[] => {
    const [from, to] = [start, start + length].map((at) => Math.max(0, Math.min(room, at)));
    const shown = Math.max(least, (to - from) * factor);
    return [((from + to) * factor - shown) / 2, shown];
  };
  const [x, width] = along(box.x, box.width, layout.width, scale.x);
  const [y, height] = along(box.y, box.height, layout.height, scale.y);
  return { x, y, width, height };
}

/** An SVG path to be filled. Cards that fall on one pixel are drawn once. */
export function cardsPath(places: readonly Place[], scale: MapScale): string {
  return oncePerPixel(places, scale)
    .map((place) => {
      const width = Math.max(SMALLEST_MARK, 0.85 * place.width * scale.x);
      const height = Math.max(SMALLEST_MARK, place.height * scale.y);
      const [x, y] = middleOf(place, scale);
      return `M${x - width / 2},${y - height / 2}h${width}v${height}h${-width}z`;
    })
    .join('');
}

/** An SVG path to be stroked. */
export function branchesPath({ places }: Layout, scale: MapScale): string {
  return oncePerPixel(places, scale)
    .map((place) =>
      place.parent
        ? `M${middleOf(place.parent, scale).join()}L${middleOf(place, scale).join()}`
        : '',
    )
    .join('');
}

function middleOf({ x, y, width, height }: Box, scale: MapScale): [number, number] {
  return [(x + width / 2) * scale.x, (y + height / 2) * scale.y];
}

/** Each level is met from left to right, so only the last one kept on it can be in the way. */
function oncePerPixel(places: readonly Place[], scale: MapScale): Place[] {
  const lastKept: number[] = [];
  return places.filter(({ x, y }) => {
    const [column, line] = [Math.round(x * scale.x), Math.round(y * scale.y)];
    if (lastKept[line] === column) return false;
    lastKept[line] = column;
    return true;
  });
}
