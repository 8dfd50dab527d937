import { overlap, type Box, type Layout, type Place } from './layout.ts';

const THINNEST = 1.5;
/** From the middle of a branch's label down to its card. */
const LABEL_RISE = 17;

export interface BranchShape {
  to: Place;
  /** An SVG path, to be stroked. */
  path: string;
  thickness: number;
  /** The label's middle. It sits above its own card, so labels no wider than a card never meet. */
  label: { x: number; y: number };
  bounds: Box;
}

/** Branches leave a card side by side, each as thick as its share of all rows. */
export function branchShapes({ places, spacing }: Layout, inView?: Box): BranchShape[] {
  const perWeight = spacing.thickestBranch / places[0].weight;
  const parents = places.filter(
    (from) => from.children.length > 0 && (!inView || overlap(fanOf(from), inView)),
  );
  const shapes = parents.flatMap((from) => {
    let edge = from.x + (from.width - from.weight * perWeight) / 2;
    return from.children.map((to) => {
      const thickness = to.weight * perWeight;
      const start = { x: edge + thickness / 2, y: from.y + from.height };
      edge += thickness;
      return shapeOf(start, to, Math.max(THINNEST, thickness));
    });
  });
  return inView ? shapes.filter(({ bounds }) => overlap(bounds, inView)) : shapes;
}

/** The box around all the branches that leave a card. */
function fanOf({ y, children }: Place): Box {
  const [first, last] = [children[0], children[children.length - 1]];
  return { x: first.x, y, width: last.x + last.width - first.x, height: first.y - y };
}

function shapeOf(start: { x: number; y: number }, to: Place, thickness: number): BranchShape {
  const x = to.x + to.width / 2;
  const label = { x, y: to.y - LABEL_RISE };
  const end = to.y - LABEL_RISE / 2;
  const bend = (start.y + end) / 2;
  const from = start.x.toFixed(1);
  const left = Math.min(start.x, to.x);
  return {
    to,
    path: `M${from},${start.y}C${from},${bend} ${x},${bend} ${x},${end}V${to.y}`,
    thickness,
    label,
    bounds: {
      x: left,
      y: start.y,
      width: Math.max(start.x, to.x + to.width) - left,
      height: to.y - start.y,
    },
  };
}
