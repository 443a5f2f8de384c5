import * as v from 'valibot';
import { DIRECTIONS } from '../../engine/direction.ts';
import { InputError } from '../../engine/errors.ts';
import { integer, parser } from '../../engine/parse.ts';
import { GHOST_NAMES } from './ghosts.ts';
import { COIN, distancesFrom, terrainOf, tilesOf } from './maze.ts';
import { TILE } from './movement.ts';
import { MAX_SPEED, MIN_SPEED } from './options.ts';
import type { Action, Maze, Setup } from './types.ts';

const MAX_SIDE = 64;
const MAX_PAUSE_TICKS = 600;

const row = v.pipe(
  v.string(),
  v.maxLength(MAX_SIDE),
  v.regex(/^[#%.oPG -]+$/, 'a row may hold only # % . o P G - and spaces'),
);
const pace = integer(1, TILE / 4);

const parseShape = parser<Setup>(
  'App-Man set-up',
  v.object({
    mode: v.literal('classic'),
    maze: v.pipe(v.array(row), v.minLength(1), v.maxLength(MAX_SIDE)),
    speed: v.pipe(v.number(), v.minValue(MIN_SPEED), v.maxValue(MAX_SPEED)),
    readyTicks: integer(0, MAX_PAUSE_TICKS),
    turnTicks: integer(1, MAX_PAUSE_TICKS),
    pace: v.object({ player: pace, ghost: pace }),
  }),
);

function flawOf(maze: Maze): string | undefined {
  const ragged = maze.findIndex(({ length }) => length !== maze[0].length);
  if (ragged >= 0) return `row ${ragged} is not as long as row 0`;
  const terrain = terrainOf(maze);
  const [players, ghosts, coins] = [tilesOf(maze, 'P'), tilesOf(maze, 'G'), tilesOf(terrain, COIN)];
  if (players.length !== 1) return `it needs one P, and has ${players.length}`;
  if (ghosts.length > GHOST_NAMES.length) return `it has more than ${GHOST_NAMES.length} ghosts`;
  if (coins.length === 0) return 'it has no coin';
  const distances = distancesFrom(terrain, players);
  const cutOff = [...coins, ...ghosts].find(({ x, y }) => distances[y][x] === Infinity);
  return cutOff && `no way leads from P to ${cutOff.x},${cutOff.y}`;
}

export function parseSetup(raw: unknown): Setup {
  const setup = parseShape(raw);
  const flaw = flawOf(setup.maze);
  if (flaw) throw new InputError(`Not a valid App-Man maze: ${flaw}.`);
  return setup;
}

export const parseAction = parser<Action>(
  'App-Man action',
  v.object({ type: v.literal('steer'), direction: v.picklist(DIRECTIONS) }),
);
