// The parts of a scene that blink, fade or play out. They are timed by the view's ticks, so they
// rewind and replay with it.
import { msg } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import { graphOf } from '../mazes/graph.ts';
import { POPUP_TICKS } from '../rules/scoring.ts';
import type { GhostView, View } from '../rules/types.ts';
import type { Animations, BonusArt, Ending, GhostLook, ScenePopup, WallColours } from './scene.ts';

/** Half a blink. Nothing flashes more than three times a second. */
const BLINK_TICKS = 12;
const BONUS_WARNING_TICKS = 120;
/** Everything freezes for this share of a death, so that the player sees what happened. */
const FREEZE_SHARE = 0.25;

const READY = msg('appman.banner.ready', 'READY');

export const VICTORY_WALLS: WallColours = { line: 'green', fill: 'tintGood' };
const FLASH: WallColours = { line: 'text', fill: 'raised' };
/** Levels take these in turn. */
const WALLS: WallColours[] = [
  { line: 'blue', fill: 'tintBlue' },
  VICTORY_WALLS,
  { line: 'purple', fill: 'tintBlue' },
  { line: 'bad', fill: 'tintBad' },
];

/** From the least valuable up. */
const BONUS_ART: readonly BonusArt[] = [
  { glyph: '♥', colour: 'red', sprite: [' # # ', '#o###', '#####', ' ### ', '  #  '] },
  { glyph: '@', colour: 'green', sprite: ['     ', 'o###o', '#o#o#', '##o##', '#####'] },
  { glyph: '♪', colour: 'pink', sprite: ['  ###', '  # #', '  #  ', '###  ', 'o##  '] },
  { glyph: '■', colour: 'purple', sprite: ['#oo# ', '#oo##', '#####', '#ooo#', '#ooo#'] },
  { glyph: '%', colour: 'yellow', sprite: ['   # ', '  #  ', ' #o# ', '  #  ', ' #   '] },
  { glyph: '★', colour: 'orange', sprite: ['  #  ', '#####', ' #o# ', ' ### ', '#   #'] },
  { glyph: '◆', colour: 'cyan', sprite: ['     ', ' o## ', '#####', ' ### ', '  #  '] },
  { glyph: '$', colour: 'gold', sprite: ['     ', '# # #', '#####', '#o#o#', '#####'] },
];

function blinkOn(ticks: number): boolean {
  return Math.floor(ticks / BLINK_TICKS) % 2 === 0;
}

export function lookOf(ghost: GhostView, view: View): GhostLook {
  if (ghost.mode === 'eaten') return 'eaten';
  if (!ghost.frightened) return 'hunting';
  return ghost.flashing && blinkOn(view.frightTicksLeft) ? 'flashing' : 'frightened';
}

function wallColoursOf({ phase, phaseTick, level }: View): WallColours {
  if (phase === 'won') return VICTORY_WALLS;
  return phase === 'cleared' && blinkOn(phaseTick) ? FLASH : WALLS[(level - 1) % WALLS.length];
}

function endingOf({ phase, phaseTick, phaseTicks, mode }: View, afterEnd: number): Ending {
  switch (phase) {
    case 'dying': {
      const progress = Math.max(0, (phaseTick / phaseTicks - FREEZE_SHARE) / (1 - FREEZE_SHARE));
      return { kind: 'caught', progress, hidesGhosts: progress > 0 };
    }
    case 'lost':
      return { kind: 'caught', progress: mode === 'classic' ? afterEnd : 1, hidesGhosts: false };
    case 'cleared':
      return { kind: 'cleared', progress: phaseTick / phaseTicks, hidesGhosts: true };
    case 'won':
      return { kind: 'cleared', progress: afterEnd, hidesGhosts: false };
    default:
      return { kind: 'none', progress: 0, hidesGhosts: false };
  }
}

function bonusOf({ bonus }: View): Animations['bonus'] {
  if (!bonus) return undefined;
  const { x, y, kind, ticksLeft } = bonus;
  const isLit = ticksLeft >= BONUS_WARNING_TICKS || blinkOn(ticksLeft);
  return isLit ? { x, y, ...BONUS_ART[kind] } : undefined;
}

function popupOf({ x, y, points, ticksLeft }: View['popups'][number]): ScenePopup {
  return { x, y, text: `+${points}`, age: 1 - ticksLeft / POPUP_TICKS };
}

function bannerText({ phase, mode, level }: View): string | undefined {
  if (phase === 'lost' && mode === 'arcade') return t('appman.banner.over', 'GAME OVER');
  if (phase !== 'ready') return undefined;
  if (level === 1) return translate(READY);
  return t('appman.banner.level', 'LEVEL {level}', { level });
}

/** It stands in the corridor under the house, unless somebody may be there. */
function bannerOf(view: View, isGettingReady: boolean): Animations['banner'] {
  const text = isGettingReady ? translate(READY) : bannerText(view);
  if (!text) return undefined;
  const { bonusTile, playerStart } = graphOf(view.layout);
  const { x, y } = bonusTile;
  const isClear = !isGettingReady && y !== playerStart.y;
  return { x, y: isClear ? y : Math.max(0, y - 2), text };
}

/** `afterEnd` runs from 0 to 1 once the game is over, since classic has no pause to time it by. */
export function animationsOf(view: View, afterEnd: number, isGettingReady: boolean): Animations {
  return {
    ending: endingOf(view, afterEnd),
    wallColours: wallColoursOf(view),
    pelletsLit: view.phase !== 'playing' || blinkOn(view.tick),
    bonus: bonusOf(view),
    popups: view.popups.map(popupOf),
    banner: bannerOf(view, isGettingReady),
  };
}
