// Tells a board's CSS how much room it has, since old phones have no container queries.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

function shapeOf(width: number, height: number): string {
  const words = [
    width < 1.15 * height ? 'upright' : 'wide',
    width < 520 && 'narrow',
    height < 480 && 'short',
    height < 360 && 'low',
  ];
  return words.filter(Boolean).join(' ');
}

/**
 * Keeps `--board-width`, `--board-height` and the words of `data-shape` up to date on an element,
 * whose own size must not depend on what is in it.
 */
export function useBoardSize<Box extends HTMLElement>(): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const measure = (): void => {
      if (!box.current) return;
      const { clientWidth: width, clientHeight: height, style, dataset } = box.current;
      style.setProperty('--board-width', `${width}px`);
      style.setProperty('--board-height', `${height}px`);
      dataset.shape = shapeOf(width, height);
    };
    measure();
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return box;
}
