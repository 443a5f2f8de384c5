import type { Role } from '../../ui/palette.ts';
import type { OtherCursor } from './cursors.ts';
import type { Gesture } from './mouse.ts';
import type { Mark, View } from './types.ts';
import type { Worksheet } from './worksheet.ts';

export interface Target {
  cell: number;
  /** A scroll arrow: a click brings the cell into sight, and does nothing to it. */
  scrolls?: boolean;
}

/** The same object until something in it changes, so a ticking timer need not redraw the board. */
export interface Scene {
  view: View;
  cursor: number;
  /** Of the other players in a room. */
  others: readonly OtherCursor[];
  /** A key put the cursor there, so keep it in sight. A board must not scroll under a mouse. */
  steered: boolean;
  lit: ReadonlySet<number>;
  pressed: ReadonlySet<number>;
  chinese: boolean;
  /** What a plain click or tap does to a covered cell. */
  tool: Gesture;
  /** Whether each proved cell is mined, if verdicts are shown. */
  verdicts: ReadonlyMap<number, boolean> | undefined;
  worksheet: Worksheet | undefined;
}

/** What a cell shows, on either screen. */
export interface Face {
  kind: Mark | 'covered' | 'clue' | 'provedSafe' | 'provedMine';
  /** A clue's numeral, or the letter of an unknown. */
  text: string;
  colour: Role;
}

const CLUE_COLOURS: Role[] = ['blue', 'green', 'red', 'purple', 'orange', 'cyan', 'pink', 'yellow'];
const CHINESE_UNITS = ['', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
/** The contracted tens keep every clue to two characters. */
const CHINESE_TENS = ['', '十', '廿', '卅', '卌'];

export function numeral(clue: number, chinese: boolean): string {
  if (chinese) return CHINESE_TENS[Math.floor(clue / 10)] + CHINESE_UNITS[clue % 10];
  return clue === 0 ? '' : String(clue);
}

export function faceOf(scene: Scene, cell: number): Face {
  const clue = scene.view.clues[cell];
  if (clue !== null) {
    const colour = CLUE_COLOURS[Math.max(0, clue - 1) % CLUE_COLOURS.length];
    return { kind: 'clue', text: numeral(clue, scene.chinese), colour };
  }
  const mark = scene.view.marks[cell];
  const mined = scene.verdicts?.get(cell);
  const text = scene.worksheet?.letters.get(cell) ?? '';
  if (mark === 'flag' && mined === false) return { kind: 'wrong', text, colour: 'red' };
  if (mark) return { kind: mark, text, colour: mark === 'mine' ? 'text' : 'red' };
  if (mined === undefined) return { kind: 'covered', text, colour: 'text' };
  if (mined) return { kind: 'provedMine', text, colour: 'bad' };
  return { kind: 'provedSafe', text, colour: 'good' };
}
