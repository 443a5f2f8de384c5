import type { ModeRules } from '../../../../engine/modes.ts';
import { createHouse } from '../house.ts';
import { partyRoom } from '../room.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { act, seatCount } from './actions.ts';
import { start, tick, yetToAnswer } from './round.ts';
import { parseSetup, setupFor } from './setup.ts';
import { HOST_COMMANDS, type PartyTypes } from './types.ts';
import { observe } from './view.ts';

export const partyRules: ModeRules<PartyTypes> = {
  setup: setupFor,
  parseSetup,
  seats: seatCount,
  start,
  actionTypes: ['answer', 'deal', 'join', 'forfeit', ...HOST_COMMANDS],
  refuseOtherAction: () => 'Only the host can do that.',
  act,
  clock: { rate: () => TICKS_PER_SECOND, tick: (state, _intents, emit) => tick(state, emit) },
  house: createHouse,
  room: partyRoom,
  waitingOn: yetToAnswer,
  observe,
  isOver: ({ phase }) => phase === 'over',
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
