import { clamp, type Point } from '../../engine/geometry.ts';
import { modeLookup } from '../../engine/modes.ts';
import type { Size, Surface } from './surface.ts';

/** Maps a position on the surface just painted to what lies there. */
export type Locator<Target> = (position: Point) => Target | undefined;

/** Something of the shell's that a painter finds a place for. */
export interface Panel {
  heightAt(width: number): number;
  paint(surface: Surface): void;
}

/**
 * Draws one game's board. It gets the window less three rows (header, message, keys), which is
 * 80 by 21 in a standard terminal. It may remember where it has scrolled to, and keep what it has
 * drawn to save work, but nothing else.
 */
export interface TerminalPainter<Scene = unknown, Target = unknown> {
  /** On a smaller surface the game pauses and says what it needs. At most 80 by 21. */
  minimumSize(scene: Scene): Size;
  /** It is given a `panel` only if there is no room for that under the board. */
  paint(surface: Surface, scene: Scene, panel?: Panel): Locator<Target> | undefined;
}

interface Scroll {
  offset: number;
  focus: number;
  visible: number;
  total: number;
  /** How much to keep in sight on either side of the focus. */
  margin: number;
}

/** The offset nearest to the present one that keeps the focus in sight. */
export function scrollTo({ offset, focus, visible, total, margin }: Scroll): number {
  const kept = Math.min(margin, (visible - 1) >> 1);
  const showing = clamp(offset, focus + kept + 1 - visible, focus - kept);
  return clamp(showing, 0, Math.max(0, total - visible));
}

/** For a manifest's `terminal`. The scene says which painter draws it. */
export function painterByMode<Scenes, Target>(
  creators: { [Name in keyof Scenes]: () => TerminalPainter<Scenes[Name], Target> },
): () => TerminalPainter<Scenes[keyof Scenes], Target> {
  return () => {
    const painters = Object.entries<() => unknown>(creators).map(([mode, create]) => [
      mode,
      create(),
    ]);
    const painterOf = modeLookup<TerminalPainter<Scenes[keyof Scenes], Target>>(
      Object.fromEntries(painters),
    );
    return {
      minimumSize: (scene) => painterOf(scene).minimumSize(scene),
      paint: (surface, scene, panel) => painterOf(scene).paint(surface, scene, panel),
    };
  };
}
