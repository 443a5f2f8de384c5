// Turns options into a set-up. Arcade and classic run on the same rules, and differ mostly in the
// figures that they get here.

import { InputError } from '../../../engine/errors.ts';
import type { MatchRequest } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { generateMaze } from '../mazes/generator.ts';
import { graphOf } from '../mazes/graph.ts';
import { ARCADE_LAYOUTS, CLASSIC_LAYOUTS } from '../mazes/layouts.ts';
import { COIN, foodOf, PELLET, WALL, withFloorAt, withMarkAt } from '../mazes/tiles.ts';
import { arcadeLevels, scaled, ticksIn } from './levels.ts';
import { TILE } from './movement.ts';
import type { AppmanTypes, Maze, Setup } from './types.ts';

/** All of a set-up that follows from the mode and the maze. */
type Preset = Omit<Setup, 'speed' | 'ghostSeats' | 'upQuirk'>;

const PIXEL = TILE / 8;

/** The arcade's 100%, in a tick. */
export const FULL_PACE = 1.25 * PIXEL;

export function arcadePreset(maze: Maze): Preset {
  const coins = foodOf(maze).length;
  const scale = (count: number): number => scaled(count, coins);
  return {
    mode: 'arcade',
    maze,
    fullPace: FULL_PACE,
    levels: arcadeLevels(coins),
    lives: 3,
    pauses: { ready: ticksIn(2), eating: ticksIn(0.5), dying: ticksIn(2), cleared: ticksIn(2) },
    turns: {
      playerTicks: ticksIn(0.5),
      ghostTicks: ticksIn(1),
      early: 3 * PIXEL,
      late: 4 * PIXEL,
      ghostLate: 12 * PIXEL,
    },
    halts: { coin: 1, pellet: 3 },
    points: { coin: 10, pellet: 50, ghost: 200, catch: 2000, extraLife: 10_000 },
    leaveAfterDeath: [0, 7, 17, 32].map(scale),
    bonus: { after: [70, 170].map(scale), leastTicks: ticksIn(9), mostTicks: ticksIn(10) },
  };
}

/** Classic walls up the house, whose ghosts start in the corners, and any pen with its ghosts. */
function withoutHouse(maze: Maze): Maze {
  const graph = graphOf(maze);
  const walled = maze.map((row, y) =>
    row.replace(/./g, (mark, x: number) => (graph.isInHouse({ x, y }) ? WALL : mark)),
  );
  const starts = graph.freeGhostStarts();
  if (!starts.some((start) => graph.isInHouse(start))) return walled;
  const corners = [0, graph.height].flatMap((y) => [0, graph.width].map((x) => ({ x, y })));
  const placeGhost = (placed: Maze, corner: Point): Maze => {
    const gap = ({ x, y }: Point): number => Math.abs(x - corner.x) + Math.abs(y - corner.y);
    const [nearest, ...others] = foodOf(placed).sort((one, other) => gap(one) - gap(other));
    return others.length > 0 ? withMarkAt(placed, nearest, 'G') : placed;
  };
  const emptied = walled.map((row) => row.replaceAll('G', ' '));
  return corners.slice(0, starts.length).reduce(placeGhost, emptied);
}

export function classicPreset(maze: Maze): Preset {
  const speeds = { player: 100, playerInFright: 100, ghost: 100, frightened: 100, tunnel: 100 };
  const atOnce = [0, 0, 0, 0];
  const noExtras = { frightTicks: 0, hurryAt: 0, bonusPoints: 0, leaveAfter: atOnce, idleTicks: 0 };
  return {
    mode: 'classic',
    maze: withoutHouse(maze).map((row) => row.replaceAll(PELLET, COIN)),
    fullPace: TILE / ticksIn(0.4),
    levels: [{ waves: [], speeds, ...noExtras }],
    lives: 1,
    pauses: { ready: ticksIn(2), eating: 0, dying: 0, cleared: 0 },
    turns: {
      playerTicks: ticksIn(1),
      ghostTicks: ticksIn(2),
      early: 0,
      late: TILE / 3,
      ghostLate: TILE / 2,
    },
    halts: { coin: 0, pellet: 0 },
    points: { coin: 1, pellet: 1, ghost: 0, catch: 1, extraLife: 0 },
    leaveAfterDeath: atOnce,
    bonus: { after: [], leastTicks: 0, mostTicks: 0 },
  };
}

function mazeFor({ options, seed, files }: MatchRequest<AppmanTypes>): Maze {
  if (files.map) return files.map as Maze;
  const { layout, mode } = options;
  if (layout === 'endless') return generateMaze(seed);
  if (layout !== 'standard') return ARCADE_LAYOUTS[layout] ?? CLASSIC_LAYOUTS[layout];
  return mode === 'classic' ? CLASSIC_LAYOUTS.circuit : ARCADE_LAYOUTS.mainframe;
}

function tooManySeats(ghosts: number, seats: number): Text {
  return msg(
    'appman.error.ghostSeats',
    'With {ghosts, plural, one {# ghost} other {# ghosts}} in the maze there cannot be ' +
      '{seats, plural, one {# ghost seat} other {# ghost seats}}.',
    { ghosts, seats },
  );
}

export function setupFor(request: MatchRequest<AppmanTypes>): Setup {
  const { mode, ghosts, speed, upQuirk, ghostSeats } = request.options;
  const whole = mazeFor(request);
  const preset = mode === 'classic' ? classicPreset(whole) : arcadePreset(whole);
  const graph = graphOf(preset.maze);
  const maze = graph.ghostStarts.slice(ghosts).reduce(withFloorAt, preset.maze);
  const present = Math.min(ghosts, graph.freeGhostStarts().length);
  if (ghostSeats > present) throw new InputError(tooManySeats(present, ghostSeats));
  const setup = { ...preset, maze, speed, upQuirk, ghostSeats };
  const { names } = request;
  if (names) return { ...setup, ghostSeats: Math.max(0, names.length - 1) };
  return { ...setup, turns: { ...setup.turns, ghostLate: 0 } };
}
