import { Match } from '../../engine/match.ts';
import { appman } from './game.ts';
import { setupFor } from './options.ts';

export const CLASSIC = setupFor({ mode: 'classic', layout: 'circuit', ghosts: 4, speed: 1 });

/** A match in this maze with no ready pause, whose events are kept. */
export function matchIn(maze, changes = {}, seed = 'test') {
  const setup = appman.parseSetup({ ...CLASSIC, maze, readyTicks: 0, ...changes });
  const match = new Match(appman, setup, seed);
  const events = [];
  match.onEvent = (event) => events.push(event);
  return {
    match,
    events,
    view: () => match.observe(0),
    steer: (direction) => match.act(0, { type: 'steer', direction }),
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) match.tick();
    },
  };
}
