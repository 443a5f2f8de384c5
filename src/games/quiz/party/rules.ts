import type { Rules } from '../modes.ts';
import { act, seatCount } from './actions.ts';
import { start, tick, undecided } from './round.ts';
import { parseSetup, setupFor } from './setup.ts';
import type { PartyTypes } from './types.ts';
import { observe } from './view.ts';

export const partyRules: Rules<PartyTypes> = {
  setup: setupFor,
  parseSetup,
  seats: seatCount,
  start,
  act,
  tick,
  waitingOn: undecided,
  observe,
  result: ({ players, phase }, seat) => ({
    won: phase === 'over' && players[seat]?.place === 1,
    score: players[seat]?.square ?? 0,
  }),
  fingerprint: ({ turn, phase, ticksLeft, paused, players }) => [
    turn,
    phase,
    ticksLeft,
    paused,
    players.map(({ square, ms }) => [square, ms]),
  ],
};
