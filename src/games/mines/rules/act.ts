// Starts a game and applies actions to it: opening, flagging, and the house's no-guess layout.
// It also keeps the clock and the history of clicks, and ends the game.

import { type Emit, HOUSE, type Move } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { plural } from '../../../engine/text.ts';
import {
  coveredBoard,
  explode,
  flood,
  isCovered,
  layMines,
  reveal,
  safeCellCount,
  setFlag,
} from './board.ts';
import { changesFor } from './cell-changes.ts';
import { cellAt, cellName } from './grid.ts';
import type { Action, Click, DealAction, Setup, State, View } from './types.ts';

export const BAD_LAYOUT = msg('mines.refusal.badLayout', 'That layout does not fit the board.');

function namesOf(board: View, cells: number[]): string {
  return cells.map((cell) => cellName(board, cell)).join(' ');
}

function openCells(state: State, cells: number[], ms: number, emit: Emit): void {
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
  endIfDecided(state, ms, emit);
}

function endIfDecided(state: State, ms: number, emit: Emit): void {
  const { board } = state;
  const toGo = safeCellCount(board) - board.opened;
  const lost = board.mistakes > 0 && !board.forgiving;
  if (!lost && toGo > 0) return;
  board.status = lost ? 'lost' : 'won';
  board.endedMs = ms;
  reveal(state);
  if (lost) emit('lost', `Lost with ${plural(toGo, 'safe cell')} to go`);
  else emit('won', `Cleared the board with ${plural(board.mistakes, 'mistake')}`);
}

function startClock(board: View, ms: number): void {
  board.status = 'playing';
  board.startedMs = ms;
}

/** Opens a cell that no player chose. */
function openStart(state: State, cell: number, ms: number, emit: Emit): void {
  state.history.start = cell;
  state.board.lastCell = cell;
  startClock(state.board, ms);
  openCells(state, [cell], ms, emit);
}

/** Whether these are the right number of different cells, with the start, if any, not among them. */
export function isLayoutFor(setup: Setup, { mines, start }: Required<Setup>['imported']): boolean {
  const cells = start === undefined ? mines : [...mines, start];
  const areDistinct = new Set(cells).size === cells.length;
  const size = setup.width * setup.height;
  return mines.length === setup.mines && areDistinct && cells.every((cell) => cell < size);
}

function deal(state: State, move: Move<DealAction>, emit: Emit): Text | undefined {
  const { board } = state;
  const { seat, action, ms } = move;
  if (seat !== HOUSE) return msg('mines.refusal.notHouse', 'Only the house deals.');
  if (board.status !== 'dealing') return msg('mines.refusal.noDeal', 'No deal is due.');
  const chosen = board.lastCell;
  if (!isLayoutFor(board, action) || (chosen !== null && chosen !== action.start)) {
    return BAD_LAYOUT;
  }
  for (const cell of action.mines) state.layout[cell] = 1;
  if (chosen === null) {
    openStart(state, action.start, ms, emit);
  } else {
    startClock(board, ms);
    openCells(state, [chosen], ms, emit);
  }
  return undefined;
}

function playClick(state: State, click: Click, ms: number, emit: Emit): void {
  const { board, history } = state;
  if (board.status === 'ready' && board.noGuess) {
    // The cell opens once the house has dealt a layout around it.
    board.status = 'dealing';
    history.clicks.push({ cell: click.cell, opens: [click.cell] });
    return;
  }
  if (board.status === 'ready') {
    if (board.firstClick !== 'none') layMines(state, click.cell);
    startClock(board, ms);
  }
  history.clicks.push(click);
  openCells(state, click.opens, ms, emit);
}

export function act(state: State, move: Move<Action>, emit: Emit): Text | undefined {
  const { board } = state;
  const { action, ms } = move;
  if (action.type === 'deal') return deal(state, { ...move, action }, emit);
  const changes = changesFor(board, action);
  if ('icu' in changes) return changes;
  const { open = [], flag = [], unflag = [] } = changes;
  const cell = action.type === 'resolve' ? (open[0] ?? flag[0]) : cellAt(board, action);
  board.moves++;
  board.lastCell = cell;
  board.lastSeat = move.seat;

  for (const each of flag) setFlag(board, each, true);
  if (flag.length > 0) emit('flag', `Flagged ${namesOf(board, flag)}`);
  for (const each of unflag) setFlag(board, each, false);
  if (unflag.length > 0) emit('unflag', `Unflagged ${namesOf(board, unflag)}`);
  if (open.length > 0) playClick(state, { cell, opens: open }, ms, emit);
  return undefined;
}

export function start(setup: Setup, seed: string): State {
  const state = coveredBoard(setup, seed);
  const { imported, width, height } = setup;
  if (imported) {
    for (const cell of imported.mines) state.layout[cell] = 1;
    if (imported.start !== undefined) openStart(state, imported.start, 0, () => {});
  } else if (setup.firstClick === 'fixed' && setup.noGuess) {
    state.board.status = 'dealing';
  } else if (setup.firstClick === 'fixed') {
    const middle = cellAt(state.board, { x: width >> 1, y: height >> 1 });
    layMines(state, middle);
    openStart(state, middle, 0, () => {});
  }
  return state;
}
