import { clamp } from '../../engine/direction.ts';
import { boardOf } from './board.ts';
import { BONUS_KINDS } from './bonus-art.ts';
import { plannedRoute } from './route.ts';
import { GHOST_COLOURS, type GhostLook, type Plan, type Popup, type Scene } from './scene.ts';
import { POPUP_TICKS } from './scoring.ts';
import type { GhostView, View } from './types.ts';

// The effects of a scene. All are timed by the view's ticks, so they rewind and replay with it.

/** Half a blink. Nothing flashes more than three times a second. */
const BLINK_TICKS = 12;
const BONUS_WARNING_TICKS = 120;
/** Everything freezes for this share of a death, so that the player sees what happened. */
const SHOCK = 0.25;

type Walls = Pick<Scene, 'wallColour' | 'wallTint'>;

const VICTORY_WALLS: Walls = { wallColour: 'green', wallTint: 'tintGood' };
const FLASH: Walls = { wallColour: 'text', wallTint: 'raised' };
/** Levels take these in turn. */
const WALLS: Walls[] = [
  { wallColour: 'blue', wallTint: 'tintBlue' },
  VICTORY_WALLS,
  { wallColour: 'purple', wallTint: 'tintBlue' },
  { wallColour: 'bad', wallTint: 'tintBad' },
];

function blinkOn(ticks: number): boolean {
  return Math.floor(ticks / BLINK_TICKS) % 2 === 0;
}

export function lookOf(ghost: GhostView, view: View): GhostLook {
  if (ghost.mode === 'eaten') return 'eaten';
  if (!ghost.frightened) return 'hunting';
  return ghost.flashing && blinkOn(view.frightTicksLeft) ? 'flashing' : 'frightened';
}

type Drama = Walls & Pick<Scene, 'mood' | 'ending' | 'ghostsHidden'>;

/** `afterEnd` runs from 0 to 1 once the game is over, since classic has no pause to time it by. */
export function dramaOf(view: View, afterEnd: number): Drama {
  const { phase, phaseTick, phaseTicks, mode, level } = view;
  const walls = WALLS[(level - 1) % WALLS.length];
  const share = phaseTick / phaseTicks;
  switch (phase) {
    case 'dying': {
      const ending = Math.max(0, (share - SHOCK) / (1 - SHOCK));
      return { ...walls, mood: 'caught', ending, ghostsHidden: ending > 0 };
    }
    case 'lost':
      return {
        ...walls,
        mood: 'caught',
        ending: mode === 'classic' ? afterEnd : 1,
        ghostsHidden: false,
      };
    case 'cleared':
      return {
        ...(blinkOn(phaseTick) ? FLASH : walls),
        mood: 'happy',
        ending: share,
        ghostsHidden: true,
      };
    case 'won':
      return { ...VICTORY_WALLS, mood: 'happy', ending: afterEnd, ghostsHidden: false };
    default:
      return { ...walls, mood: 'busy', ending: 0, ghostsHidden: false };
  }
}

export function pelletsLit({ phase, tick }: View): boolean {
  return phase !== 'playing' || blinkOn(tick);
}

export function bonusOf({ bonus }: View): Scene['bonus'] {
  if (!bonus || (bonus.ticksLeft < BONUS_WARNING_TICKS && !blinkOn(bonus.ticksLeft)))
    return undefined;
  return { x: bonus.x, y: bonus.y, ...BONUS_KINDS[bonus.kind] };
}

export function popupsOf({ popups }: View): Popup[] {
  return popups.map(({ x, y, points, ticksLeft }) => {
    const age = 1 - ticksLeft / POPUP_TICKS;
    return { x, y, text: `+${points}`, colour: 'good', age };
  });
}

export function bannerOf({ phase, mode, level, layout }: View): Scene['banner'] {
  const { bonusTile, playerStart } = boardOf(layout);
  const inTheWay = bonusTile.y === playerStart.y;
  const place = inTheWay ? { x: playerStart.x, y: Math.max(0, playerStart.y - 2) } : bonusTile;
  if (phase === 'ready') return { ...place, text: level > 1 ? `LEVEL ${level}` : 'READY' };
  return phase === 'lost' && mode === 'arcade' ? { ...place, text: 'GAME OVER' } : undefined;
}

export function plansOf(view: View): Plan[] {
  const [right, bottom] = [view.maze[0].length - 1, view.maze.length - 1];
  return view.ghosts.map(({ name, target }, index) => ({
    initial: name[0],
    colour: GHOST_COLOURS[index],
    target: target ? { x: clamp(target.x, 0, right), y: clamp(target.y, 0, bottom) } : undefined,
    route: plannedRoute(view, index),
  }));
}
