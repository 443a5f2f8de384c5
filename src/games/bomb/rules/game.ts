// Bomb's rules, as the engine sees them. The player sends tedax (technicians) to benches with
// modules and instructions, and must defuse every module before the clock runs out.
import type { Game } from '../../../engine/game.ts';
import { bots } from '../bots/index.ts';
import { outcomeOf } from './debrief.ts';
import { options } from './options.ts';
import { act, actors, isBotsTurn, seats, start, tick } from './play.ts';
import { viewFor } from './roles.ts';
import { coopRoom } from './room.ts';
import { parseAction, parseSetup } from './schemas.ts';
import { setupFor } from './setup.ts';
import { type BombTypes, TICKS_PER_SECOND } from './types.ts';

export const bomb: Game<BombTypes> = {
  id: 'bomb',
  rulesVersion: 1,
  options,
  setup: setupFor,
  parseSetup,
  parseAction,
  seats,
  start,
  act,
  clock: { rate: ({ speed }) => TICKS_PER_SECOND * speed, tick },
  actors,
  waitingOn: (state) => (isBotsTurn(state) ? [state.coordinator] : []),
  observe: viewFor,
  isOver: ({ status }) => status !== 'ticking',
  result: (state) => ({ won: outcomeOf(state).won, score: state.defused }),
  fingerprint: (state) => [
    state.tick,
    state.appeared,
    state.defused,
    state.errors,
    state.random,
    state.waiting,
    state.tedax.map(({ order, queued, ticksWorked }) => [
      order?.module ?? 0,
      order?.bench ?? 0,
      queued?.module ?? 0,
      ticksWorked,
    ]),
  ],
  bots,
  room: { coop: coopRoom },
};
