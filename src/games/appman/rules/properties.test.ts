import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../engine/geometry.ts';
import { Random } from '../../../engine/random.ts';
import { generateMaze } from '../mazes/generator.ts';
import { graphOf } from '../mazes/graph.ts';
import { plannedRoute } from '../presenter/x-ray.ts';
import { arcadeIn } from './game.fixture.ts';
import { appman } from './game.ts';
import { isWaiting } from './ghosts/actors.ts';
import { distanceBetween, TILE } from './movement.ts';
import { TOUCH_DISTANCE } from './play.ts';
import { arcadePreset } from './setup.ts';

/** In the manner of a `.lay` file: no door, and full of dead ends. */
function mazeWithDeadEnds(seed) {
  const random = new Random(seed);
  const rows = Array.from({ length: 11 }, () => new Array(15).fill('%'));
  const dug = [];
  const dig = (x, y) => {
    rows[y][x] = random.chance(0.15) ? 'o' : '.';
    dug.push([x, y]);
    for (const [dx, dy] of random.shuffled([
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ])) {
      if (rows[y + 2 * dy]?.[x + 2 * dx] !== '%') continue;
      rows[y + dy][x + dx] = '.';
      dig(x + 2 * dx, y + 2 * dy);
    }
  };
  dig(1, 1);
  for (const [index, [x, y]] of random.shuffled(dug).slice(0, 5).entries()) {
    rows[y][x] = index === 0 ? 'P' : 'G';
  }
  return rows.map((row) => row.join(''));
}

/** More than any wait in the house, or any way home. */
const MOST_WAIT_TICKS = 1000;

function touchesWall(graph, mover, links) {
  if (mover.progress > 0) return !graph.canGo(mover, mover.heading, links);
  return graph.exits(mover, links).length === 0;
}

function ghostFault(graph, before, ghost, player) {
  const moved = distanceBetween(graph, before, ghost);
  const isSolid = ghost.stage !== 'eaten' && !isWaiting(ghost);
  if (touchesWall(graph, ghost, graph.doorLinks)) return 'a ghost is in a wall';
  if (isSolid && distanceBetween(graph, player, ghost) < TOUCH_DISTANCE)
    return 'a touch went unnoticed';
  if (moved > TILE / 2) return 'a ghost leapt';
  if (moved === 0 && !isWaiting(before)) return 'a ghost stood still';
  return undefined;
}

function faultOf(before, state, waits) {
  const graph = graphOf(state.setup.maze);
  const { player, ghosts } = state;
  if (touchesWall(graph, player, graph.links)) return 'the player is in a wall';
  if (before.phase !== 'playing' || state.phase !== 'playing') return undefined;
  if (distanceBetween(graph, before.player, player) >= TOUCH_DISTANCE) return 'the player leapt';
  ghosts.forEach(({ stage }, index) => {
    waits[index] = stage !== 'roaming' && state.coins === before.coins ? waits[index] + 1 : 0;
  });
  if (Math.max(...waits) > MOST_WAIT_TICKS) return 'a ghost is stuck';
  return ghosts
    .map((ghost, index) => ghostFault(graph, before.ghosts[index], ghost, player))
    .find(Boolean);
}

function snapshot({ phase, coins, player, ghosts }) {
  return { phase, coins, player: { ...player }, ghosts: ghosts.map((ghost) => ({ ...ghost })) };
}

/** The autopilot plays now and then, so that ghosts get eaten too. */
function playAtRandom(maze, seed, level, ghostSeats) {
  const levels = arcadePreset(maze).levels.slice(level);
  const { match, view, events } = arcadeIn(maze, { levels, lives: 20, ghostSeats }, seed);
  const random = new Random(seed);
  const pilot = appman.bots[0].create(random);
  const waits = [0, 0, 0, 0];
  for (let tick = 0; tick < 2500 && !match.isOver; tick++) {
    if (tick % 600 < 400 && match.waitingOn().includes(0))
      match.act(0, pilot.decide(view()).action);
    if (random.chance(0.05)) {
      match.act(random.pick(match.seats), { type: 'steer', direction: random.pick(DIRECTIONS) });
      plannedRoute(view(), random.below(4));
    }
    const before = snapshot(match.state);
    match.tick();
    const fault = faultOf(before, match.state, waits);
    if (fault) throw new Error(`On tick ${tick}: ${fault}`);
  }
  return events.filter(({ type }) => type === 'revive').length;
}

test.each([
  ['generated mazes', generateMaze],
  ['mazes with dead ends and no door', mazeWithDeadEnds],
])(
  'in %s no wall is crossed, and no ghost is passed through or stuck',
  (_, mazeOf) => {
    let revivals = 0;
    const property = fc.property(fc.string(), fc.nat(5), fc.nat(4), (seed, level, ghostSeats) => {
      revivals += playAtRandom(mazeOf(seed), seed, level, ghostSeats);
    });
    fc.assert(property, { seed: 3, numRuns: 15 });
    expect(revivals).toBeGreaterThan(0);
  },
  60_000,
);
