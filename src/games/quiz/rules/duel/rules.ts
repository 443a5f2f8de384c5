import { HOUSE } from '../../../../engine/game.ts';
import type { ModeRules } from '../../../../engine/modes.ts';
import { createHouse } from '../house.ts';
import { duelRoom } from '../room.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { act, seatCount } from './actions.ts';
import { parseSetup, setupFor } from './setup.ts';
import { personMustAnswer, start, tick } from './turn.ts';
import type { DuelTypes } from './types.ts';
import { observe } from './view.ts';

export const duelRules: ModeRules<DuelTypes> = {
  setup: setupFor,
  parseSetup,
  seats: seatCount,
  start,
  actionTypes: ['answer', 'continue', 'deal', 'forfeit'],
  refuseOtherAction: (seat) =>
    seat === HOUSE ? 'The house cannot do that.' : 'Only the house can do that.',
  act,
  clock: { rate: () => TICKS_PER_SECOND, tick: (state, _intents, emit) => tick(state, emit) },
  house: createHouse,
  room: duelRoom,
  waitingOn: (state) => (personMustAnswer(state) ? [state.active] : []),
  observe,
  isOver: ({ phase }) => phase === 'over',
  result: (state, seat) => ({ won: state.winner === seat, score: state.standings[seat].square }),
  fingerprint: ({ turn, phase, ticksLeft, roll, standings, winner }) => [
    turn,
    phase,
    ticksLeft,
    roll,
    standings.map(({ square }) => square),
    winner,
  ],
};
