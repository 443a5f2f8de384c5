import type { Game } from '../../engine/game.ts';
import { bots } from './bots.ts';
import { send } from './crew.ts';
import { options, setupFor } from './options.ts';
import { actors, start, tick } from './rules.ts';
import { parseAction, parseSetup } from './schemas.ts';
import { type BombTypes, TICKS_PER_SECOND } from './types.ts';
import { observe } from './view.ts';

export const bomb: Game<BombTypes> = {
  id: 'bomb',
  rulesVersion: 1,
  options,
  setup: (request) => setupFor(request.options),
  parseSetup,
  parseAction,
  seats: () => 1,
  start,
  act: (state, { action }, emit) => send(state, action, emit),
  clock: { rate: ({ speed }) => TICKS_PER_SECOND * speed, tick },
  actors,
  waitingOn: (state) =>
    state.tick % TICKS_PER_SECOND === 0 || state.tick === state.lastVerdictAt ? [0] : [],
  observe,
  isOver: ({ status }) => status !== 'ticking',
  result: ({ status, defused }) => ({ won: status === 'defused', score: defused }),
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
};
