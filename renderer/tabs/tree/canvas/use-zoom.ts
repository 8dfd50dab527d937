import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useLayoutEffect, useState, type RefObject } from 'react';
import { SCALE_RANGE, type Camera } from '#renderer/parts/drawing/camera.ts';

const CLICK_DISTANCE = 4;

/** Lets the wheel and the pointer move a camera that the caller holds. */
export function useZoom(
  ref: RefObject<HTMLElement | null>,
  camera: Camera,
  onGesture: (camera: Camera) => void,
): void {
  const [behaviour] = useState(() =>
    zoom<HTMLElement, unknown>().scaleExtent(SCALE_RANGE).clickDistance(CLICK_DISTANCE),
  );
  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    const element = select(ref.current).call(behaviour).on('dblclick.zoom', null);
    return () => void element.on('.zoom', null);
  }, [ref, behaviour]);

  const { x, y, k } = camera;
  useLayoutEffect(() => {
    // Setting d3's own record, and not calling `transform`, keeps this from echoing as a gesture.
    select(ref.current).property('__zoom', zoomIdentity.translate(x, y).scale(k));
  }, [ref, x, y, k]);

  useLayoutEffect(() => {
    behaviour.on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) =>
      onGesture(transform),
    );
  });
}
