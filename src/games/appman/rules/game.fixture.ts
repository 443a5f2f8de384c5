import { requestFor } from '../../../engine/headless.ts';
import { Match } from '../../../engine/match.ts';
import { appman } from './game.ts';
import { arcadePreset, classicPreset } from './setup.ts';

export const CLASSIC = appman.setup(requestFor(appman, { options: { mode: 'classic' } }));

/** Walls on the right and below keep a sketch from wrapping, and leave its coordinates alone. */
function walled(maze) {
  return [...maze.map((row) => `${row}#`), '#'.repeat(maze[0].length + 1)];
}

/** A classic match in this sketch of a maze. */
export function matchIn(maze, changes = {}, seed = 'test') {
  return matchOf(classicPreset(walled(maze)), changes, seed);
}

/** An arcade match in this maze, as it stands. */
export function arcadeIn(maze, changes = {}, seed = 'test') {
  return matchOf(arcadePreset(maze), changes, seed);
}

/** It has no ready pause, and its events are kept. */
function matchOf(preset, changes, seed) {
  const pauses = { ...preset.pauses, ready: 0 };
  const setup = appman.parseSetup({ ...CLASSIC, ...preset, pauses, ...changes });
  const match = new Match(appman, setup, seed);
  const events = [];
  match.listen((event) => events.push(event));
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

export const texts = (game, wanted) =>
  game.events.filter(({ type }) => type === wanted).map(({ text }) => text);

/** Returns the ticks that it took. */
export function runUntil(game, condition) {
  for (let ticks = 0; ticks < 5000; ticks++) {
    if (condition(game.view())) return ticks;
    game.run(1);
  }
  throw new Error(`Never came true: ${condition}`);
}

/** A game whose every level is the first, with these changes. */
export function gameWith(maze, level, changes = {}) {
  return arcadeIn(maze, { levels: [{ ...arcadePreset(maze).levels[0], ...level }], ...changes });
}
