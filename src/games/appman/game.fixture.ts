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

/** Leaves two coins in the pocket maze, straight up. Legs end at walls, so timing plays no part. */
export const POCKET_ROUTE = [
  { direction: 'up', x: 6, y: 1 },
  { direction: 'down', x: 6, y: 4 },
  { direction: 'left', x: 1, y: 4 },
  { direction: 'right', x: 11, y: 4 },
  { direction: 'up', x: 11, y: 1 },
  { direction: 'left', x: 1, y: 1 },
  { direction: 'down', x: 1, y: 7 },
  { direction: 'right', x: 11, y: 7 },
];
