import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST = 0.65;

function fit(box: HTMLElement): void {
  box.style.removeProperty('--fit');
  const scale =
    box.scrollWidth > box.clientWidth + 1 ? (0.97 * box.clientWidth) / box.scrollWidth : 1;
  box.style.setProperty('--fit', String(Math.max(scale, SMALLEST)));
  box.toggleAttribute('data-scrolls', scale < SMALLEST);
}

/** After a change of the size of type. */
export function refitAll(root: Element): void {
  root.querySelectorAll<HTMLElement>('.quiz-table, .quiz-formula').forEach(fit);
}

/**
 * For a table or a formula, which cannot wrap and which nobody scrolls on a projector. Sets `--fit`
 * to the scale at which it fits its box, or `data-scrolls` if that would be too small to read.
 */
export function useFitted<Box extends HTMLElement>(
  fill?: (box: Box) => void,
): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const refit = (): void => fit(box);
    fill?.(box);
    refit();
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  });
  return ref;
}
