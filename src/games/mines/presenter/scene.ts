import type { Colour } from '../../../ui/palette.ts';
import type { OddsOverlay } from '../odds/analyze.ts';
import { percent } from '../odds/wording.ts';
import type { Mark, View } from '../rules/types.ts';
import type { BoardCursor, Mover } from './cursor.ts';
import type { EquationList } from './equation-list.ts';
import type { Gesture } from './mouse.ts';
import type { OtherCursor } from './shared-cursors.ts';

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
  movedBy: Mover;
  lit: ReadonlySet<number>;
  pressed: ReadonlySet<number>;
  chinese: boolean;
  /** What a plain click or tap does to a covered cell. Absent where no move can be made. */
  tool?: Gesture;
  /** Whether each proved cell is mined, if verdicts are shown. */
  verdicts?: ReadonlyMap<number, boolean>;
  equations?: EquationList;
  odds?: OddsOverlay;
  /** Shown on covered cells in place of anything else. */
  faces?: ReadonlyMap<number, CellFace>;
  /** The clues that prove a hint. */
  evidence?: ReadonlySet<number>;
  /** Only for a board that is not the game's own. */
  title?: string;
  takesPaste?: boolean;
  /** The board is a mask being drawn, so the view's own mask means nothing. */
  isMask?: boolean;
}

type SignedKind = 'provedSafe' | 'provedMine' | 'guess' | 'centre' | 'neighbour';

/** What a cell shows, on either screen. */
export interface CellFace {
  kind: Mark | 'covered' | 'clue' | 'odds' | 'farOdds' | SignedKind;
  /** A clue's numeral, the letter of an unknown, or a risk in per cent. */
  text: string;
  colour: Colour;
}

export const SIGNS: Partial<Record<CellFace['kind'], string>> = {
  provedSafe: '+',
  provedMine: '!',
  guess: '?',
  centre: 'x',
  neighbour: 'o',
};

export const PROVED_SAFE: CellFace = { kind: 'provedSafe', text: '', colour: 'good' };
export const GUESS: CellFace = { kind: 'guess', text: '', colour: 'accent' };
export const PROVED_MINE: CellFace = { kind: 'provedMine', text: '', colour: 'bad' };
export const WRONG_FLAG: CellFace = { kind: 'wrong', text: '', colour: 'red' };

const CLUE_COLOURS: Colour[] = [
  'blue',
  'green',
  'red',
  'purple',
  'orange',
  'cyan',
  'pink',
  'yellow',
];
const CHINESE_UNITS = ['', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
/** The contracted tens keep every clue to two characters. */
const CHINESE_TENS = ['', '十', '廿', '卅', '卌'];

export function numeral(clue: number, chinese: boolean): string {
  if (chinese) return CHINESE_TENS[Math.floor(clue / 10)] + CHINESE_UNITS[clue % 10];
  return clue === 0 ? '' : String(clue);
}

function oddsFace({ probabilities, best, far }: OddsOverlay, cell: number): CellFace {
  const chance = probabilities[cell];
  if (chance === 0) return PROVED_SAFE;
  if (chance === 1) return PROVED_MINE;
  if (cell === best) return GUESS;
  const text = String(percent(chance));
  return { kind: far.has(cell) ? 'farOdds' : 'odds', text, colour: 'text' };
}

export function faceOf(scene: Scene, cell: number): CellFace {
  const clue = scene.view.clues[cell];
  if (clue !== null) {
    const colour = CLUE_COLOURS[Math.max(0, clue - 1) % CLUE_COLOURS.length];
    return { kind: 'clue', text: numeral(clue, scene.chinese), colour };
  }
  const given = scene.faces?.get(cell);
  if (given) return given;
  const mark = scene.view.marks[cell];
  const mined = scene.odds?.probabilities[cell] === 0 ? false : scene.verdicts?.get(cell);
  const text = scene.equations?.letters.get(cell) ?? '';
  if (mark === 'flag' && mined === false) return { ...WRONG_FLAG, text };
  if (mark) return { kind: mark, text, colour: mark === 'mine' ? 'text' : 'red' };
  if (scene.odds && !text) return oddsFace(scene.odds, cell);
  if (mined === undefined) return { kind: 'covered', text, colour: 'text' };
  return { ...(mined ? PROVED_MINE : PROVED_SAFE), text };
}

/** A scene with nothing on it but the board and a cursor. */
export function plainScene(view: View, cursor: Pick<BoardCursor, 'cell' | 'movedBy'>): Scene {
  return {
    view,
    cursor: cursor.cell,
    movedBy: cursor.movedBy,
    others: [],
    lit: new Set(),
    pressed: new Set(),
    chinese: false,
  };
}
