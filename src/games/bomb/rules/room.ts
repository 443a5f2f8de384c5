// Co-op in a room. The game stays playable when people go: the bomb passes to a reader.
import type { Emit, RoomRules, Seat } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import { parseChat } from '../../../engine/room.ts';
import { type BombTypes, type Presence, type State, TICKS_PER_SECOND } from './types.ts';

export const MOST_READERS = 7;

export const coopRoom: RoomRules<BombTypes> = {
  leastSeats: 2,
  mostSeats: 1 + MOST_READERS,
  role: (seat) =>
    seat === 0 ? msg('bomb.role.coordinator', 'coordinator') : msg('bomb.role.reader', 'reader'),
  leave: (seat) => ({ type: 'leave', seat }),
  presence: (seat, isHere) => ({ type: isHere ? 'back' : 'away', seat }),
  ignores: ['guide'],
  ceilings: { speed: 4 },
  signals: { chat: parseChat },
  keptSignals: ['chat'],
};

/** In real seconds: long enough to reload a page. */
const RETURN_SECONDS = 15;

function isGone({ goneFrom, tick }: State, seat: Seat): boolean {
  return tick >= (goneFrom[seat] ?? Infinity);
}

export function hasReaders(state: State): boolean {
  return state.goneFrom.some((_, seat) => seat !== state.coordinator && !isGone(state, seat));
}

export function handOver(state: State, emit: Emit): void {
  const successor = state.goneFrom.indexOf(null);
  if (!isGone(state, state.coordinator) || successor < 0) return;
  state.coordinator = successor;
  emit('handover', `Player ${successor + 1} takes over the bomb.`);
}

export function notePresence(
  state: State,
  { type, seat }: Presence,
  emit: Emit,
): string | undefined {
  const { goneFrom, setup, tick } = state;
  if (seat >= goneFrom.length) return `There is no seat ${seat}.`;
  const isHere = goneFrom[seat] === null;
  if (type === (isHere ? 'back' : 'away')) return 'That is known already.';

  const ticksToReturn = Math.round(RETURN_SECONDS * TICKS_PER_SECOND * setup.speed);
  goneFrom[seat] = { leave: tick, away: tick + ticksToReturn, back: null }[type];
  if (type === 'away' && seat === state.coordinator) emit('away', 'The coordinator is away.');
  handOver(state, emit);
  return undefined;
}
