import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PartyScene } from '../../presenter/party/scene.ts';

const ZOOMS = [1.1, 1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.5];

function fitCard(board: HTMLElement): void {
  const body = board.querySelector('.quiz-body');
  if (!body) return;
  for (const zoom of ZOOMS) {
    board.style.setProperty('--zoom', String(zoom));
    if (body.scrollHeight <= body.clientHeight) return;
  }
}

/** Nobody scrolls a projector, so its card is set as large as will fit. Gives the board's ref. */
export function useProjectorZoom(scene: PartyScene): RefObject<HTMLDivElement | null> {
  const { isProjected, turn, card } = scene;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = ref.current;
    if (!board || !isProjected) return undefined;
    // It also calls back once at the start, before anything is painted.
    const observer = new ResizeObserver(() => fitCard(board));
    observer.observe(board);
    return () => observer.disconnect();
  }, [isProjected, turn, card?.text, card?.feedback?.text]);
  return ref;
}
