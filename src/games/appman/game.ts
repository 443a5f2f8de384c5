import type { Game } from '../../engine/game.ts';
import { bots } from './bots.ts';
import { ghostActors } from './ghosts.ts';
import { TICKS_PER_SECOND, TILE } from './movement.ts';
import { options, setupFor } from './options.ts';
import { isOver, phaseOf, start, steer, tick } from './rules.ts';
import { parseAction, parseSetup } from './schemas.ts';
import type { AppmanTypes, Mover, MoverView, State, View } from './types.ts';

function moverView({ x, y, heading, progress }: Mover): MoverView {
  return { x, y, heading, progress: progress / TILE };
}

function observe(state: State): View {
  return {
    phase: phaseOf(state),
    tick: state.tick,
    maze: state.maze,
    coins: state.coins,
    coinsLeft: state.coinsLeft,
    player: moverView(state.player),
    wanted: state.wanted?.direction ?? null,
    ghosts: state.ghosts.map((ghost) => ({ name: ghost.name, ...moverView(ghost) })),
    caughtBy: state.caughtBy,
  };
}

function fingerprint({ tick, coins, player, ghosts, caughtBy }: State): unknown {
  const places = [player, ...ghosts].map(({ x, y, heading, progress }) => [
    x,
    y,
    heading,
    progress,
  ]);
  return [tick, coins, places, caughtBy];
}

export const appman: Game<AppmanTypes> = {
  id: 'appman',
  rulesVersion: 1,
  options,
  setup: (request) => setupFor(request.options),
  parseSetup,
  parseAction,
  seats: () => 1,
  start,
  act(state, { seat, action }): string | undefined {
    if (seat !== 0) return 'Only the player steers App-Man.';
    steer(state, action.direction);
    return undefined;
  },
  clock: { rate: ({ speed }) => TICKS_PER_SECOND * speed, tick },
  actors: ghostActors,
  waitingOn: (state) => (phaseOf(state) === 'playing' && state.player.progress === 0 ? [0] : []),
  observe,
  isOver,
  result: (state) => ({ won: phaseOf(state) === 'won', score: state.coins }),
  fingerprint,
  bots,
};
