import type { Point } from '../../../engine/geometry.ts';
import { clamp } from '../../../engine/geometry.ts';
import { graphOf } from '../mazes/graph.ts';
import { positionOf } from '../rules/movement.ts';
import { POPUP_TICKS } from '../rules/scoring.ts';
import type { GhostView, View } from '../rules/types.ts';
import { BONUS_KINDS } from './bonus-items.ts';
import {
  GHOST_COLOURS,
  type GhostLook,
  type GhostRoute,
  type Scene,
  type ScenePopup,
  VICTORY_WALLS,
  type WallColours,
} from './scene.ts';
import { plannedRoute } from './x-ray.ts';

// The effects of a scene. All are timed by the view's ticks, so they rewind and replay with it.

/** Half a blink. Nothing flashes more than three times a second. */
const BLINK_TICKS = 12;
const BONUS_WARNING_TICKS = 120;
/** Everything freezes for this share of a death, so that the player sees what happened. */
const FREEZE_SHARE = 0.25;

const FLASH: WallColours = { line: 'text', fill: 'raised' };
/** Levels take these in turn. */
const WALLS: WallColours[] = [
  { line: 'blue', fill: 'tintBlue' },
  VICTORY_WALLS,
  { line: 'purple', fill: 'tintBlue' },
  { line: 'bad', fill: 'tintBad' },
];

function blinkOn(ticks: number): boolean {
  return Math.floor(ticks / BLINK_TICKS) % 2 === 0;
}

export function lookOf(ghost: GhostView, view: View): GhostLook {
  if (ghost.mode === 'eaten') return 'eaten';
  if (!ghost.frightened) return 'hunting';
  return ghost.flashing && blinkOn(view.frightTicksLeft) ? 'flashing' : 'frightened';
}

export function wallColoursOf({ phase, phaseTick, level }: View): WallColours {
  if (phase === 'won') return VICTORY_WALLS;
  return phase === 'cleared' && blinkOn(phaseTick) ? FLASH : WALLS[(level - 1) % WALLS.length];
}

type PlayerAnimation = Pick<Scene, 'playerLook' | 'endProgress' | 'ghostsHidden'>;

/** `afterEnd` runs from 0 to 1 once the game is over, since classic has no pause to time it by. */
export function playerAnimation(
  { phase, phaseTick, phaseTicks, mode }: View,
  afterEnd: number,
): PlayerAnimation {
  switch (phase) {
    case 'dying': {
      const endProgress = Math.max(0, (phaseTick / phaseTicks - FREEZE_SHARE) / (1 - FREEZE_SHARE));
      return { playerLook: 'caught', endProgress, ghostsHidden: endProgress > 0 };
    }
    case 'lost':
      return {
        playerLook: 'caught',
        endProgress: mode === 'classic' ? afterEnd : 1,
        ghostsHidden: false,
      };
    case 'cleared':
      return { playerLook: 'happy', endProgress: phaseTick / phaseTicks, ghostsHidden: true };
    case 'won':
      return { playerLook: 'happy', endProgress: afterEnd, ghostsHidden: false };
    default:
      return { playerLook: 'normal', endProgress: 0, ghostsHidden: false };
  }
}

export function pelletsLit({ phase, tick }: View): boolean {
  return phase !== 'playing' || blinkOn(tick);
}

export function bonusOf({ bonus }: View): Scene['bonus'] {
  if (!bonus) return undefined;
  const { x, y, kind, ticksLeft } = bonus;
  const isLit = ticksLeft >= BONUS_WARNING_TICKS || blinkOn(ticksLeft);
  return isLit ? { x, y, ...BONUS_KINDS[kind] } : undefined;
}

export function popupsOf({ popups }: View): ScenePopup[] {
  return popups.map(({ x, y, points, ticksLeft }) => {
    const age = 1 - ticksLeft / POPUP_TICKS;
    return { x, y, text: `+${points}`, colour: 'good', age };
  });
}

export function bannerOf({ phase, mode, level, layout }: View): Scene['banner'] {
  const { bonusTile, playerStart } = graphOf(layout);
  const inTheWay = bonusTile.y === playerStart.y;
  const place = inTheWay ? { x: playerStart.x, y: Math.max(0, playerStart.y - 2) } : bonusTile;
  if (phase === 'ready') return { ...place, text: level > 1 ? `LEVEL ${level}` : 'READY' };
  return phase === 'lost' && mode === 'arcade' ? { ...place, text: 'GAME OVER' } : undefined;
}

/** Nothing is marked on App-Man's own tile, where a letter would spoil his face. */
function targetMark(target: Point | null, { maze, player }: View): Point | undefined {
  if (!target) return undefined;
  const { x, y } = positionOf(player);
  if (Math.hypot(target.x - x, target.y - y) <= 0.5) return undefined;
  return { x: clamp(target.x, 0, maze[0].length - 1), y: clamp(target.y, 0, maze.length - 1) };
}

export function routesOf(view: View): GhostRoute[] {
  return view.ghosts.map(({ name, target }, index) => ({
    initial: name[0],
    colour: GHOST_COLOURS[index],
    target: targetMark(target, view),
    tiles: plannedRoute(view, index),
  }));
}
