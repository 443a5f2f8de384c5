// App-Man's `Game`, which joins the parts of the rules. Seat 0 steers App-Man, and seats 1 to 4 may
// steer the ghosts.

import type { Game, Result, Seat } from '../../../engine/game.ts';
import { bots } from '../bots/index.ts';
import { ghostActors, isChoosing } from './ghosts/actors.ts';
import { imagine } from './imagine.ts';
import { TICKS_PER_SECOND } from './movement.ts';
import { options } from './options.ts';
import { act, hasCleared, isOver, start, tick } from './play.ts';
import { versus } from './room.ts';
import { parseAction, parseSetup } from './schemas.ts';
import { setupFor } from './setup.ts';
import type { AppmanTypes, State } from './types.ts';
import { actions, observe } from './view.ts';

function fingerprint({ tick, level, lives, score, player, ghosts }: State): unknown {
  const movers = [player, ...ghosts];
  const places = movers.map(({ x, y, heading, progress }) => [x, y, heading, progress]);
  return [tick, level, lives, score, places];
}

function waitingOn(state: State): Seat[] {
  const { phase, player, haltTicks, ghosts, setup } = state;
  const seats = phase === 'playing' && player.progress === 0 && haltTicks === 0 ? [0] : [];
  for (let seat = 1; seat <= setup.ghostSeats; seat++) {
    const ghost = ghosts[seat - 1];
    if (ghost?.stage === 'roaming' && isChoosing(state, ghost)) seats.push(seat);
  }
  return seats;
}

/** The ghosts win together, by taking every life before the first maze is cleared. */
function result(state: State, seat: Seat): Result {
  const cleared = hasCleared(state);
  if (seat === 0) return { won: cleared, score: state.score };
  const catches = state.ghosts[seat - 1]?.catches ?? 0;
  return { won: isOver(state) && !cleared, score: catches * state.setup.points.catch };
}

export const appman: Game<AppmanTypes> = {
  id: 'appman',
  rulesVersion: 1,
  options,
  setup: setupFor,
  parseSetup,
  parseAction,
  seats: ({ ghostSeats }) => 1 + ghostSeats,
  start,
  act,
  clock: { rate: ({ speed }) => TICKS_PER_SECOND * speed, tick },
  actors: ghostActors,
  waitingOn,
  screenSeat: 0,
  actions,
  observe,
  imagine,
  isOver,
  result,
  fingerprint,
  bots,
  room: { arcade: versus, classic: versus },
};
