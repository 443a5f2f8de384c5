import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PartyScene } from '../../presenter/party/scene.ts';
import { refitAll } from '../fitted.ts';

const ZOOMS = [1.6, 1.45, 1.3, 1.2, 1.1, 1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.5];

function fitCard(board: HTMLElement): void {
  const body = board.querySelector('.quiz-body');
  if (!body) return;
  for (const zoom of ZOOMS) {
    board.style.setProperty('--zoom', String(zoom));
    refitAll(body);
    if (body.scrollHeight <= body.clientHeight && !body.querySelector('[data-scrolls]')) return;
  }
}

/** Nobody scrolls a projector, so its card is set as large as will fit. Gives the board's ref. */
export function useProjectorZoom(scene: PartyScene): RefObject<HTMLDivElement | null> {
  const { isProjected, stage, turn, card } = scene;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = ref.current;
    if (!board || !isProjected) return undefined;
    // It also calls back once at the start, before anything is painted.
    const observer = new ResizeObserver(() => fitCard(board));
    observer.observe(board);
    // Rich text takes the place of its plain form a moment later.
    const redrawn = new MutationObserver(() => fitCard(board));
    const body = board.querySelector('.quiz-body');
    if (body) redrawn.observe(body, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      redrawn.disconnect();
    };
  }, [isProjected, stage, turn, card?.text, card?.feedback?.text, card?.choices.length]);
  return ref;
}
