import type { Rules } from '../modes.ts';
import { act, seatCount } from './actions.ts';
import { parseSetup, setupFor } from './setup.ts';
import { personMustAnswer, start, tick } from './turn.ts';
import type { DuelTypes } from './types.ts';
import { observe } from './view.ts';

export const duelRules: Rules<DuelTypes> = {
  setup: setupFor,
  parseSetup,
  seats: seatCount,
  start,
  act,
  tick,
  waitingOn: (state) => (personMustAnswer(state) ? [state.active] : []),
  observe,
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
