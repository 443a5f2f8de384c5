// Builds boards, and makes the basic changes to them: laying mines, opening, flagging.
// The rules and the review both play through these.
import { randomState, withRandom } from '../../../engine/random.ts';
import type { PositionFile } from '../formats/contents.ts';
import { allCells, neighbours } from './grid.ts';
import { offsetsOf } from './mask.ts';
import type { FinishedView, Position, Setup, State, View } from './types.ts';

export function coveredBoard(given: Setup, seed: string): State {
  const { imported: _secret, ...setup } = given;
  const size = setup.width * setup.height;
  const board: View = {
    ...setup,
    offsets: offsetsOf(setup.mask),
    status: 'ready',
    clues: new Array(size).fill(null),
    marks: new Array(size).fill(null),
    opened: 0,
    flags: 0,
    mistakes: 0,
    moves: 0,
    lastCell: null,
    lastSeat: null,
    startedMs: null,
    endedMs: null,
  };
  const history = { start: null, clicks: [] };
  return { board, layout: new Uint8Array(size), random: randomState(seed), history };
}

/** The mines of a finished game under a fresh cover, with the start open if there was one. */
export function boardBeforePlay({ history, ...view }: FinishedView): State {
  const state = coveredBoard(view, '');
  for (const cell of history.mines) state.layout[cell] = 1;
  if (history.start !== null) flood(state, history.start);
  return state;
}

/** Neither opened nor exploded. A flag is only an opinion, so a flagged cell is covered. */
export function isCovered(position: Position, cell: number): boolean {
  return position.clues[cell] === null && position.marks[cell] !== 'exploded';
}

export function hasEnded(board: View): boolean {
  return board.status === 'won' || board.status === 'lost';
}

/** Later than `hasEnded` in a race, where a board keeps its secrets until all have stopped. */
export function isRevealed<Board extends View>(board: Board): board is Board & FinishedView {
  return board.history !== undefined;
}

/** Grows whenever a solver has more to go on. Flags give it nothing. */
export function progressOf(board: View): number {
  return board.opened + board.mistakes;
}

export function safeCellCount(board: View): number {
  return board.width * board.height - board.mines;
}

export function layMines(state: State, first: number): void {
  const { board, layout } = state;
  const clear = new Set(board.firstClick === 'safe' ? [] : neighbours(board, first)).add(first);
  const places = allCells(board).filter((cell) => !clear.has(cell));
  const shuffled = withRandom(state, (random) => random.shuffled(places));
  for (const cell of shuffled.slice(0, board.mines)) layout[cell] = 1;
}

export function setFlag(board: View, cell: number, flagged: boolean): void {
  if ((board.marks[cell] === 'flag') === flagged) return;
  board.marks[cell] = flagged ? 'flag' : null;
  board.flags += flagged ? 1 : -1;
}

/** Opens a safe cell, and spreads from every zero. Returns the cells that it opened. */
export function flood({ board, layout }: State, from: number): number[] {
  const opened: number[] = [];
  const waiting = [from];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    if (board.clues[cell] !== null) continue;
    const around = neighbours(board, cell);
    const clue = around.reduce((sum, neighbour) => sum + layout[neighbour], 0);
    setFlag(board, cell, false);
    board.clues[cell] = clue;
    board.opened++;
    opened.push(cell);
    if (clue === 0) waiting.push(...around);
  }
  return opened;
}

export function explode(board: View, cell: number): void {
  setFlag(board, cell, false);
  board.marks[cell] = 'exploded';
  board.mistakes++;
}

/** A win flags the remaining mines; a loss shows them, and the flags that were wrong. */
function showLayout({ board, layout }: State): void {
  layout.forEach((mined, cell) => {
    const mark = board.marks[cell];
    if (!mined && mark === 'flag') board.marks[cell] = 'wrong';
    if (!mined || mark !== null) return;
    if (board.status === 'won') setFlag(board, cell, true);
    else board.marks[cell] = 'mine';
  });
}

/** Tells all that a game which is over has kept secret. */
export function reveal(state: State): void {
  const { board, layout, history } = state;
  showLayout(state);
  board.history = { ...history, mines: allCells(board).filter((cell) => layout[cell]) };
}

const PLAIN_RULES = { firstClick: 'safe', forgiving: false, assist: false } as const;

/** A position from outside any game, as screens and solvers take it. */
export function viewOfPosition(
  { width, height, mines, clues, flags }: Omit<PositionFile, 'kind'>,
  { mask, wrap }: Pick<Setup, 'mask' | 'wrap'>,
): View {
  const { board } = coveredBoard({ ...PLAIN_RULES, width, height, mines, mask, wrap }, '');
  for (const cell of flags) setFlag(board, cell, true);
  const opened = clues.filter((clue) => clue !== null).length;
  return { ...board, status: 'playing', clues, opened };
}
