import { useMemo } from 'react';
import { create } from 'zustand';
import { navigate } from '#renderer/app/navigation.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import {
  fitted,
  following,
  LEGIBLE_SCALE,
  showing,
  unfoldForWindow,
  zoomed,
  type Camera,
} from '#shared/tree/camera.ts';
import {
  layOut,
  placeOf,
  spacingFor,
  surroundings,
  type Place,
  type Size,
} from '#shared/tree/layout.ts';
import { pathTo } from '#shared/tree/nodes.ts';
import { reveal, toggle, unfoldEnds, type Unfolding } from '#shared/tree/unfolding.ts';

const ZOOM_STEP = 1.3;

interface Arrangement {
  /** Which tree, as grown when, this is for. */
  key: string;
  open?: Unfolding;
  camera?: Camera;
  /** The camera glides to where a command puts it, but keeps up with the hand. */
  isGesture?: boolean;
}

/** Outlives the view, so that a visit to another tab loses nothing. */
const useArrangement = create<Arrangement>(() => ({ key: '' }));

export type TreeWindow = ReturnType<typeof useTreeWindow>;

/** What is open and where the camera stands. Both follow the window's size until the user sets them. */
export function useTreeWindow(
  { id, revision, model: { tree, recipe } }: GrownTree,
  selected: number,
  size: Size,
) {
  const key = `${id}:${revision}`;
  const stored = useArrangement();
  const arranged = stored.key === key ? stored : { key };
  const arrange = (next: Omit<Arrangement, 'key'>) =>
    useArrangement.setState({ ...next, key }, true);

  const spacing = useMemo(() => spacingFor(recipe), [recipe]);
  const firstOpen = useMemo(() => unfoldForWindow(tree, size, spacing), [tree, size, spacing]);
  const wanted = arranged.open ?? firstOpen;
  const open = useMemo(() => reveal(tree, wanted, selected), [tree, wanted, selected]);
  const layout = useMemo(() => layOut(tree, open, spacing), [tree, open, spacing]);
  const current = placeOf(layout, selected);
  const camera =
    arranged.camera ?? showing(fitted(layout, size, LEGIBLE_SCALE), size, surroundings([current]));

  return {
    layout,
    current,
    camera,
    isGesture: arranged.isGesture ?? false,

    select: (node: number) => {
      const next = reveal(tree, open, node);
      const after = next === open ? layout : layOut(tree, next, spacing);
      const held = following(camera, current, placeOf(after, selected));
      const moved = showing(held, size, surroundings([placeOf(after, node)]));
      const isStill = next === wanted && moved.x === camera.x && moved.y === camera.y;
      if (!isStill) arrange({ open: next, camera: moved });
      navigate.toNode(node);
    },
    toggle: (place: Place) => {
      const next = toggle(tree, open, place);
      if (!next.has(place.node) && pathTo(tree, selected).includes(place.node)) {
        navigate.toNode(place.node);
      }
      const after = placeOf(layOut(tree, next, spacing), place.node);
      const held = following(camera, placeOf(layout, place.node), after);
      // The rest of a wide split is followed, so that it can be clicked again.
      const focus = place.rest ? after.children.slice(-1) : [after];
      const family = showing(held, size, surroundings([after, ...after.children]));
      arrange({ open: next, camera: showing(family, size, surroundings(focus)) });
    },
    openLevel: () => arrange({ open: unfoldEnds(tree, open, layout.places) }),
    reset: () => {
      const firstLayout = layOut(tree, firstOpen, spacing);
      const shown = new Set(firstLayout.places.map(({ node }) => node));
      navigate.toNode(pathTo(tree, selected).findLast((node) => shown.has(node)) ?? selected);
      arrange({});
    },
    fit: () => arrange({ open, camera: fitted(layout, size) }),
    zoomIn: () => arrange({ open, camera: zoomed(camera, size, ZOOM_STEP) }),
    zoomOut: () => arrange({ open, camera: zoomed(camera, size, 1 / ZOOM_STEP) }),
    moveByHand: (moved: Camera) => arrange({ open, camera: moved, isGesture: true }),
  };
}
