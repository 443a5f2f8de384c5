import { type Emit, HOUSE, type Move } from '../../engine/game.ts';
import { plural } from '../../engine/text.ts';
import {
  awaitsDeal,
  coveredBoard,
  explode,
  flood,
  isCovered,
  layMines,
  safeCellCount,
  setFlag,
  showLayout,
} from './board.ts';
import { allCells, cellAt, cellName, isInside, neighbours } from './grid.ts';
import type {
  Action,
  DealAction,
  PlayerAction,
  ResolveAction,
  Setup,
  State,
  View,
} from './types.ts';

/** What an action comes to. It is worked out from the view alone, so a refusal tells no secret. */
interface Plan {
  open?: number[];
  flag?: number[];
  unflag?: number[];
}

type Refusal = string;

function planChord(board: View, cell: number): Plan | Refusal {
  const clue = board.clues[cell];
  if (clue === null) return 'A chord needs an opened clue.';
  const closed = neighbours(board, cell).filter((other) => board.clues[other] === null);
  const unmarked = closed.filter((other) => board.marks[other] === null);
  const missing = clue - (closed.length - unmarked.length);
  if (missing < 0) return `This ${clue} has ${plural(-missing, 'flag')} too many.`;
  if (unmarked.length === 0) return 'Nothing is left to do around this cell.';
  if (missing === 0) return { open: unmarked };
  if (missing === unmarked.length) return { flag: unmarked };
  return `This ${clue} still needs ${plural(missing, 'mine')} among ${unmarked.length} cells.`;
}

function planResolve(board: View, action: ResolveAction): Plan | Refusal {
  if (!board.assist) return 'Advanced assist is off in this game.';
  const [open, mines] = [action.safe, action.mines].map((points) =>
    points.map((point) => cellAt(board, point)).filter((cell) => isCovered(board, cell)),
  );
  const flag = mines.filter((cell) => board.marks[cell] === null);
  return open.length + flag.length > 0 ? { open, flag } : 'Those cells are resolved already.';
}

function planFor(board: View, action: PlayerAction): Plan | Refusal {
  if (awaitsDeal(board)) return 'The board is still being made.';
  const points = action.type === 'resolve' ? [...action.safe, ...action.mines] : [action];
  const outside = points.find((point) => !isInside(board, point));
  if (outside) return `${outside.x},${outside.y} is off the ${board.width}×${board.height} board.`;
  if (action.type === 'resolve') return planResolve(board, action);

  const cell = cellAt(board, action);
  if (action.type === 'chord') return planChord(board, cell);
  if (!isCovered(board, cell)) return 'That cell is open already.';
  const flagged = board.marks[cell] === 'flag';
  switch (action.type) {
    case 'open':
      return flagged ? 'That cell is flagged. Take the flag off to open it.' : { open: [cell] };
    case 'flag':
      return flagged ? 'That cell is flagged already.' : { flag: [cell] };
    case 'unflag':
      return flagged ? { unflag: [cell] } : 'That cell has no flag.';
  }
}

function namesOf(board: View, cells: number[]): string {
  return cells.map((cell) => cellName(board, cell)).join(' ');
}

function openCells(state: State, cells: number[], emit: Emit): void {
  const { board, layout } = state;
  const before = board.opened;
  const safe = cells.filter((cell) => !layout[cell]);
  for (const cell of safe) flood(state, cell);
  const gained = board.opened - before;
  if (gained > 0) {
    const type = gained > safe.length ? 'cascade' : 'open';
    emit(type, `Opened ${namesOf(board, safe)}: ${plural(gained, 'cell')}`);
  }
  for (const cell of cells) {
    if (!layout[cell] || !isCovered(board, cell)) continue;
    explode(board, cell);
    emit('explode', `Hit a mine at ${cellName(board, cell)}`);
  }
}

function endIfDecided(state: State, ms: number, emit: Emit): void {
  const { board } = state;
  const toGo = safeCellCount(board) - board.opened;
  const lost = board.mistakes > 0 && !board.forgiving;
  if (!lost && toGo > 0) return;
  board.status = lost ? 'lost' : 'won';
  board.endedMs = ms;
  showLayout(state);
  board.history = { ...state.history, mines: allCells(board).filter((cell) => state.layout[cell]) };
  if (lost) emit('lost', `Lost with ${plural(toGo, 'safe cell')} to go`);
  else emit('won', `Cleared the board with ${plural(board.mistakes, 'mistake')}`);
}

function openStart(state: State, cell: number, ms: number, emit: Emit): void {
  state.history.start = cell;
  state.board.status = 'playing';
  state.board.startedMs = ms;
  openCells(state, [cell], emit);
  endIfDecided(state, ms, emit);
}

/** Whether these are the right number of different cells, with the start, if any, not among them. */
export function isLayoutFor(
  { width, height, mines: count }: Pick<Setup, 'width' | 'height' | 'mines'>,
  { mines, start }: { mines: number[]; start?: number },
): boolean {
  const cells = start === undefined ? mines : [...mines, start];
  const areDistinct = new Set(cells).size === cells.length;
  return mines.length === count && areDistinct && cells.every((cell) => cell < width * height);
}

function deal(state: State, move: Move<DealAction>, emit: Emit): Refusal | undefined {
  const { seat, action, ms } = move;
  if (seat !== HOUSE) return 'Only the house deals.';
  if (!awaitsDeal(state.board)) return 'No deal is due.';
  if (!isLayoutFor(state.board, action)) return 'That layout does not fit the board.';
  for (const cell of action.mines) state.layout[cell] = 1;
  openStart(state, action.start, ms, emit);
  return undefined;
}

export function act(state: State, move: Move<Action>, emit: Emit): Refusal | undefined {
  const { board, history } = state;
  const { action, ms } = move;
  if (action.type === 'deal') return deal(state, { ...move, action }, emit);
  const plan = planFor(board, action);
  if (typeof plan === 'string') return plan;
  const { open = [], flag = [], unflag = [] } = plan;
  board.moves++;

  for (const cell of flag) setFlag(board, cell, true);
  if (flag.length > 0) emit('flag', `Flagged ${namesOf(board, flag)}`);
  for (const cell of unflag) setFlag(board, cell, false);
  if (unflag.length > 0) emit('unflag', `Unflagged ${namesOf(board, unflag)}`);

  if (open.length > 0 && board.status === 'ready') {
    if (board.firstClick !== 'none') layMines(state, open[0]);
    board.status = 'playing';
    board.startedMs = ms;
  }
  if (open.length > 0) {
    const cell = action.type === 'resolve' ? open[0] : cellAt(board, action);
    history.clicks.push({ cell, opens: open });
  }
  openCells(state, open, emit);
  endIfDecided(state, ms, emit);
  return undefined;
}

export function start(setup: Setup, seed: string): State {
  const state = coveredBoard(setup, seed);
  const { imported, width, height } = setup;
  if (imported) {
    for (const cell of imported.mines) state.layout[cell] = 1;
    if (imported.start !== undefined) openStart(state, imported.start, 0, () => {});
  } else if (setup.firstClick === 'fixed' && !setup.noGuess) {
    const middle = cellAt(state.board, { x: width >> 1, y: height >> 1 });
    layMines(state, middle);
    openStart(state, middle, 0, () => {});
  }
  return state;
}
