// Runs a race. Each racer has a classic game of their own on the same layout, and this adds the
// countdown, the ways in which a run can end, and the time limit.
import { type Emit, HOUSE, type Move, type Seat } from '../../../../engine/game.ts';
import { msg, type Text } from '../../../../engine/messages.ts';
import { act as actOnBoard, BAD_LAYOUT, isLayoutFor, start as startBoard } from '../act.ts';
import { reveal } from '../board.ts';
import type { DealAction, PlayerAction } from '../types.ts';
import type { HouseAction, RaceAction, Racer, RaceSetup, RaceState, RunStatus } from './types.ts';
import { isRaceOver, timeOf } from './view.ts';

const ENDINGS = {
  finished: 'clears the board',
  exploded: 'is out',
  resigned: 'gives up',
  'out-of-time': 'is out of time',
};

const NOT_RACING = msg('mines.race.notRacing', 'You are not racing.');
const NOT_DUE = msg('mines.race.notDue', 'That cannot be done now.');

export function start(setup: RaceSetup, seed: string): RaceState {
  const racers = setup.names.map(
    (name): Racer => ({ name, status: 'racing', game: startBoard(setup.board, seed) }),
  );
  return { mode: 'race', setup, racers, deal: null, goMs: null, closesMs: null };
}

function stillRacing({ racers }: RaceState): Racer[] {
  return racers.filter(({ status }) => status === 'racing');
}

function endRun(
  state: RaceState,
  racer: Racer,
  status: Exclude<RunStatus, 'racing'>,
  ms: number,
  emit: Emit,
): void {
  racer.status = status;
  racer.game.board.status = status === 'finished' ? 'won' : 'lost';
  racer.game.board.endedMs = ms;
  emit(status, `${racer.name} ${ENDINGS[status]}`);
  const timeMs = timeOf(racer, state.setup);
  if (timeMs !== null && state.closesMs !== null) {
    // The time has the penalties in it, so nobody who could still beat it is cut off.
    state.closesMs = Math.min(state.closesMs, ms + Math.max(state.setup.graceMs, timeMs));
  }
  if (!isRaceOver(state)) return;
  for (const { game } of state.racers) if (game.board.startedMs !== null) reveal(game);
}

function playOnBoard(
  state: RaceState,
  racer: Racer,
  move: Move<PlayerAction | DealAction>,
  emit: Emit,
): Text | undefined {
  // A room tells everyone each event's type, which would play one racer's sounds to all.
  const refusal = actOnBoard(racer.game, move, (_, text) => emit('move', `${racer.name}: ${text}`));
  if (refusal) return refusal;
  const { status, mistakes } = racer.game.board;
  const isOut = mistakes > 0 && state.setup.penaltyMs === null;
  if (isOut) endRun(state, racer, 'exploded', move.ms, emit);
  else if (status === 'won') endRun(state, racer, 'finished', move.ms, emit);
  return undefined;
}

function beginCountdown(state: RaceState, deal: DealAction, ms: number): Text | undefined {
  if (state.goMs !== null) return NOT_DUE;
  if (!isLayoutFor(state.setup.board, deal)) return BAD_LAYOUT;
  state.deal = deal;
  state.goMs = ms + state.setup.countdownMs;
  return undefined;
}

function go(state: RaceState, ms: number, emit: Emit): Text | undefined {
  const { deal, setup } = state;
  if (!deal) return NOT_DUE;
  state.deal = null;
  state.goMs = ms;
  state.closesMs = setup.limitMs === null ? null : ms + setup.limitMs;
  emit('go', 'The race is on');
  const move = { seat: HOUSE, action: deal, ms };
  for (const racer of stillRacing(state)) playOnBoard(state, racer, move, emit);
  return undefined;
}

function resign(state: RaceState, seat: Seat, ms: number, emit: Emit): Text | undefined {
  const racer = state.racers[seat];
  if (racer?.status !== 'racing') return NOT_RACING;
  endRun(state, racer, 'resigned', ms, emit);
  return undefined;
}

function houseMove(
  state: RaceState,
  action: HouseAction,
  ms: number,
  emit: Emit,
): Text | undefined {
  switch (action.type) {
    case 'deal':
      return beginCountdown(state, action, ms);
    case 'go':
      return go(state, ms, emit);
    case 'forfeit':
      return resign(state, action.seat, ms, emit);
    case 'time-up':
      for (const racer of stillRacing(state)) endRun(state, racer, 'out-of-time', ms, emit);
      return undefined;
    case 'rename':
      if (!state.racers[action.seat]) return NOT_RACING;
      state.racers[action.seat].name = action.name;
      return undefined;
  }
}

export const HOUSE_ACTIONS = ['deal', 'go', 'time-up', 'forfeit', 'rename'] as const;

function isForHouse(action: RaceAction): action is HouseAction {
  return HOUSE_ACTIONS.some((type) => type === action.type);
}

export function act(state: RaceState, move: Move<RaceAction>, emit: Emit): Text | undefined {
  const { seat, action, ms } = move;
  if (isForHouse(action)) {
    if (seat === HOUSE) return houseMove(state, action, ms, emit);
    return msg('mines.race.houseOnly', 'Only the house can do that.');
  }
  if (action.type === 'resign') return resign(state, seat, ms, emit);
  const racer = state.racers[seat];
  if (racer?.status !== 'racing') return NOT_RACING;
  if (state.deal) return msg('mines.race.falseStart', 'Wait for the start.');
  return playOnBoard(state, racer, { ...move, action }, emit);
}
