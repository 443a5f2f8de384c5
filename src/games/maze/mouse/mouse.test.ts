import { expect, test } from 'vitest';
import { readMazeText } from '../formats/read-text.ts';
import { cellAt } from '../grid/grid.ts';
import { animationFrames } from './animation.ts';
import { Mouse } from './mouse.ts';

const STAIRS = readMazeText(`
+---+---+---+
|   |     G |
+---+   +---+
|       |   |
+   +---+   +
| S |       |
+---+---+---+`);

function drive(...lines) {
  const { grid, start, goals } = STAIRS;
  const mouse = new Mouse(grid, cellAt(grid, start), [cellAt(grid, goals[0])]);
  return { mouse, heard: lines.map((line) => mouse.execute(line)) };
}

const DIAGONAL = ['moveForwardHalf', 'turnRight45', 'moveForwardHalf 3'];

test('a diagonal cuts the stairs, and its distance is in cells', () => {
  const { mouse, heard } = drive(...DIAGONAL);
  expect(heard).toEqual(['ack', 'ack', 'ack']);
  expect(mouse.stats.best).toEqual({ distance: 2, turns: 1, effectiveDistance: 2 });
  const frame = [...animationFrames(STAIRS, mouse.poses, 1)].at(-1).split('\n');
  expect(frame.slice(1, 5)).toEqual([
    '|   |   ↗ G |',
    '+---+ . +---+',
    '|   .   |   |',
    '+ . +---+   +',
  ]);
});

test.each([
  [[], 'wallFrontRight', true],
  [[], 'wallFront 2', false],
  [[], 'wallFront 3', true],
  [[], 'wallBack 0', true],
  [['moveForwardHalf'], 'wallFrontRight', false],
  [['moveForwardHalf'], 'wallFrontRight 3', false],
  [['moveForwardHalf'], 'wallFrontRight 4', true],
  [['moveForwardHalf'], 'wallFrontLeft', true],
  [['moveForwardHalf'], 'wallRight', true],
  [['moveForwardHalf'], 'wallBack', false],
  [['moveForwardHalf'], 'wallBackRight', true],
  [['moveForward', 'turnRight', 'moveForwardHalf'], 'wallBackRight', false],
  [['moveForward', 'turnRight', 'moveForwardHalf'], 'wallBackLeft', true],
  [['turnLeft45'], 'moveForwardHalf', 'crash'],
  [[], 'moveForward 0', 'crash'],
  [[], 'moveForward 0.5', 'crash'],
])('after %j, %s is %s', (before, line, answer) => {
  expect(drive(...before, line).heard.at(-1)).toBe(answer);
});

test('too long a move ends at the wall, and is charged in full', () => {
  const { mouse, heard } = drive('moveForward 4', 'wallFront', 'wallRight', 'moveForward');
  expect(heard).toEqual(['crash', true, false, 'crash']);
  expect(mouse.stats.total).toEqual({ distance: 4, turns: 0, effectiveDistance: 3 });
  expect(mouse.crashes).toBe(2);
});

test('ackReset goes back to the start, and the next run alone costs 15 more', () => {
  const home = ['turnRight', 'turnRight', 'moveForwardHalf 3', 'turnLeft45', 'moveForwardHalf'];
  const first = ['moveForward', 'turnRight', 'ackReset', ...DIAGONAL];
  expect(drive(...first).mouse.stats.best.effectiveDistance).toBe(17);
  const { stats } = drive(...first, ...home, 'turnLeft', 'turnLeft', ...DIAGONAL).mouse;
  expect([stats.best.effectiveDistance, stats.total.effectiveDistance]).toEqual([2, 22]);
});
