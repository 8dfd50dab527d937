import { useEffect, useRef, useState, type RefObject } from 'react';

export const ROW_HEIGHT = 28;
export const HEADER_HEIGHT = 112;
/** Chromium lays out nothing taller than about 33 million device pixels. */
const TALLEST_CANVAS = 6_000_000;

export interface RowWindow {
  /** The height to scroll through, header included. */
  canvasHeight: number;
  paneHeight: number;
  firstRow: number;
  rowCount: number;
  /** How far the first row has slid under the header. */
  shift: number;
}

/**
 * The rows in view. Where all the rows would be too tall for the browser, the scroll bar is drawn to
 * a smaller scale, while the wheel and the keys still move by real distances and so skip no row.
 */
export function useRowWindow(scroller: RefObject<HTMLElement | null>, rows: number): RowWindow {
  const [paneHeight, setPaneHeight] = useState(0);
  const [offset, setOffset] = useState(0);
  const latestOffset = useRef(0);
  const fullHeight = HEADER_HEIGHT + rows * ROW_HEIGHT;
  const canvasHeight = Math.min(fullHeight, TALLEST_CANVAS);

  useEffect(() => {
    const element = scroller.current!;
    const reach = () => Math.max(0, fullHeight - element.clientHeight);
    const scale = () => reach() / Math.max(1, canvasHeight - element.clientHeight) || 1;
    const moveTo = (next: number) => {
      latestOffset.current = Math.max(0, Math.min(reach(), next));
      setOffset(latestOffset.current);
    };
    const onScroll = () => {
      const slack = scale() > 1 ? 1 : 0;
      const drift = Math.abs(element.scrollTop - latestOffset.current / scale());
      if (drift > slack) moveTo(element.scrollTop * scale());
    };
    const step = (event: Event, distance: number) => {
      if (scale() === 1 || distance === 0) return;
      event.preventDefault();
      moveTo(latestOffset.current + distance);
      element.scrollTop = latestOffset.current / scale();
    };
    const onWheel = (event: WheelEvent) => {
      const isVertical = !event.shiftKey && Math.abs(event.deltaY) > Math.abs(event.deltaX);
      if (isVertical) step(event, event.deltaY);
    };
    const onKey = (event: KeyboardEvent) => step(event, keyDistance(event.key, element));

    const observer = new ResizeObserver(() => {
      setPaneHeight(element.clientHeight);
      moveTo(latestOffset.current);
    });
    const listening = new AbortController();
    const { signal } = listening;
    observer.observe(element);
    element.addEventListener('scroll', onScroll, { signal });
    element.addEventListener('wheel', onWheel, { signal, passive: false });
    element.addEventListener('keydown', onKey, { signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [scroller, fullHeight, canvasHeight]);

  const firstRow = Math.floor(offset / ROW_HEIGHT);
  const fitting = Math.ceil(Math.max(0, paneHeight - HEADER_HEIGHT) / ROW_HEIGHT) + 1;
  return {
    canvasHeight,
    paneHeight: Math.min(paneHeight, canvasHeight),
    firstRow,
    rowCount: Math.max(0, Math.min(fitting, rows - firstRow)),
    shift: offset % ROW_HEIGHT,
  };
}

function keyDistance(key: string, { clientHeight }: HTMLElement): number {
  const page = clientHeight - HEADER_HEIGHT - ROW_HEIGHT;
  return { ArrowDown: ROW_HEIGHT, ArrowUp: -ROW_HEIGHT, PageDown: page, PageUp: -page }[key] ?? 0;
}
