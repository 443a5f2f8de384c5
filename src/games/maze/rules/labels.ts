// The words that several parts of the game show: rules, options, bots and both screens.

import type { Direction } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Grid } from '../grid/grid.ts';

export const DIRECTION_NAMES: Readonly<Record<Direction, Text>> = {
  up: msg('maze.direction.up', 'up'),
  left: msg('maze.direction.left', 'left'),
  down: msg('maze.direction.down', 'down'),
  right: msg('maze.direction.right', 'right'),
};

export const LABELS = {
  explore: msg('maze.label.explore', 'Explore'),
  race: msg('maze.label.race', 'Race'),
  generator: msg('maze.label.generator', 'Generator'),
  solver: msg('maze.label.solver', 'Solver'),
  versus: msg('maze.label.versus', 'Versus'),
  speed: msg('maze.label.speed', 'Speed'),
  blocks: msg('maze.label.blocks', 'Blocks'),
  step: msg('maze.label.step', 'Step'),
  stack: msg('maze.label.stack', 'Stack'),
  frontier: msg('maze.label.frontier', 'Frontier'),
  faster: msg('maze.label.faster', 'Faster'),
  slower: msg('maze.label.slower', 'Slower'),
  zoomIn: msg('maze.label.zoomIn', 'Zoom in'),
  zoomOut: msg('maze.label.zoomOut', 'Zoom out'),
  none: msg('maze.label.none', 'none'),
  stepBack: msg('maze.command.stepBack', 'Step back'),
  stepOn: msg('maze.command.step', 'Step'),
};

export function speedLabel(speed: number): Text {
  return msg('maze.label.stepsASecond', '{speed}/s', { speed });
}

export function shortestLabel(length: number): Text {
  return msg('maze.label.shortest', 'Shortest: {length}', { length });
}

export function describeMaze({ width, height }: Grid): Text {
  return msg('maze.label.maze', 'A maze of {width} by {height} cells', { width, height });
}
