import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { middleOf } from '../../../ui/web/camera.ts';
import { useRedraw } from '../../../ui/web/redraw.ts';
import type { Scene } from '../presenter/scene.ts';
import { Geometry } from './geometry.ts';
import { Viewport } from './viewport.ts';

/** In pixels. */
const COMFORTABLE_CELL = { finger: 36, mouse: 24 };

/** A viewport the size of `field`, which follows the cursor unless a mouse or finger moved that. */
export function useViewport(scene: Scene, field: RefObject<HTMLElement | null>): Viewport {
  const redraw = useRedraw();
  const geometry = new Geometry(scene.view);
  const { width, height } = geometry;
  const viewport = useMemo(() => {
    const cell = COMFORTABLE_CELL[matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse'];
    return new Viewport({ width, height }, cell, redraw);
  }, [width, height]);

  useLayoutEffect(() => {
    const element = field.current;
    if (!element) return undefined;
    const measure = (): void => {
      viewport.resize({ width: element.clientWidth || 1, height: element.clientHeight || 1 });
      redraw();
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [viewport]);

  // On a shared board most moves are someone else's, and must not undo our panning.
  const ownMoves = scene.view.seats ? 0 : scene.view.moves;
  const showsHint = scene.evidence !== undefined;
  useLayoutEffect(() => {
    if (scene.movedBy === 'mouse') return;
    const corner = geometry.cornerOf(scene.cursor);
    if (scene.movedBy === 'key' && !viewport.isPlayable) viewport.zoomIn(middleOf(corner));
    else viewport.reveal(corner);
    redraw();
  }, [viewport, scene.cursor, ownMoves, showsHint]);
  return viewport;
}
