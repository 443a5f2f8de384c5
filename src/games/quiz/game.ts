import type { Game } from '../../engine/game.ts';
import { act, seatCount } from './actions.ts';
import { bots } from './bots.ts';
import { createHouse } from './house.ts';
import { options } from './options.ts';
import { classicRoom } from './room.ts';
import { parseAction, parseSetup } from './schemas.ts';
import { setupFor } from './setup.ts';
import { personMustAnswer, start, tick } from './turn.ts';
import { TICKS_PER_SECOND, type Types } from './types.ts';
import { observe } from './view.ts';

export const quiz: Game<Types> = {
  id: 'quiz',
  rulesVersion: 1,
  options,
  setup: setupFor,
  parseSetup,
  parseAction,
  seats: seatCount,
  start,
  act,
  clock: { rate: () => TICKS_PER_SECOND, tick: (state, _intents, emit) => tick(state, emit) },
  house: createHouse,
  waitingOn: (state) => (personMustAnswer(state) ? [state.active] : []),
  observe,
  isOver: (state) => state.phase === 'over',
  result: (state, seat) => ({ won: state.winner === seat, score: state.standings[seat].square }),
  fingerprint: ({ turn, phase, ticksLeft, roll, standings, winner }) => [
    turn,
    phase,
    ticksLeft,
    roll,
    standings.map(({ square }) => square),
    winner,
  ],
  bots,
  room: { classic: classicRoom },
};
