import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { words } from '../../../../../test/support/words.ts';
import { Pathfinder } from '../../fast-pathfinder/pathfinder.ts';
import { readMazeFile } from '../read.ts';

const grey = (level) => [level, level, level, 255];
const [BLACK, WHITE] = [grey(0), grey(255)];
const [RED, GREEN, BLUE] = [
  [220, 30, 30, 255],
  [20, 190, 60, 255],
  [30, 60, 230, 255],
];

/** 100 pixels square. Each stroke is a colour, then left, top, width and height. */
function painted(strokes, ground = WHITE) {
  const data = new Uint8Array(4 * 100 * 100);
  for (const [colour, left, top, width, height] of [[ground, 0, 0, 100, 100], ...strokes]) {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) data.set(colour, 4 * (100 * y + x));
    }
  }
  return { width: 100, height: 100, data };
}

const ring = (colour, at, size, thick) => [
  [colour, at, at, size, thick],
  [colour, at, at + size - thick, size, thick],
  [colour, at, at, thick, size],
  [colour, at + size - thick, at, thick, size],
];
const CLOSED = ring(BLACK, 20, 60, 3);
const doors = (colour) => [20, 77].map((top) => [colour, 25, top, 11, 3]);
const OPEN = [...CLOSED, ...doors(WHITE)];
/** From the left wall, so that the way between the doors goes round x = 65. */
const divider = (colour, thick = 1) => [colour, 23, 50, 42, thick];
const MAZE = [...OPEN, divider(BLACK, 2)];
const DOOR_TO_DOOR = { start: { x: 30, y: 20 }, goals: [{ x: 30, y: 79 }] };
const LENGTH = 59 + 2 * 35;

const read = (strokes, ground?) => readMazeFile(encode(painted(strokes, ground)));
const readJpeg = (strokes, quality) => readMazeFile(jpeg.encode(painted(strokes), quality).data);
const lengthIn = ({ grid, start, goals }) => new Pathfinder(grid).find(start, goals, 4)?.length;
const squared = [30, 40, 50, 60, 70].flatMap((at) => [
  [grey(215), at - 2, 0, 1, 100],
  [grey(215), 0, at - 2, 100, 1],
]);

test.each([
  ['a hairline of light grey', [...OPEN, divider(grey(210))]],
  ['a wide grey wall', [...OPEN, divider(grey(170), 7)]],
  ['a bright green wall', [...OPEN, divider([0, 255, 0, 255])]],
  ['a half-transparent wall', [...OPEN, divider([0, 0, 0, 70])]],
  ['a grey wall that meets blur', [[grey(180), 23, 23, 1, 54], ...OPEN, divider(grey(180))]],
  ['a grey outer wall', [...ring(grey(160), 20, 60, 3), ...doors(WHITE), divider(BLACK)]],
  ['squared paper', [...squared, ...CLOSED, ...doors(WHITE), divider(BLACK)]],
  ['a dark frame', [...ring(grey(40), 0, 100, 6), ...MAZE]],
  ['a dark bar above and below', [[grey(40), 0, 0, 100, 9], [grey(40), 0, 98, 100, 2], ...MAZE]],
  ['a caption', [...MAZE, [BLACK, 40, 5, 6, 8], [BLACK, 48, 5, 6, 8]]],
  ['a pale shadow', [...MAZE, [grey(200), 80, 24, 9, 70]]],
  ['a red mark that fills a gap', [...MAZE, [RED, 25, 20, 11, 9]]],
  ['a solution in yellow', [...OPEN, [[255, 220, 0, 255], 29, 20, 3, 60], divider(BLACK, 2)]],
])('the way is found with %s', async (_, strokes) => {
  const file = await read(strokes);
  expect(file).toMatchObject(DOOR_TO_DOOR);
  expect(lengthIn(file)).toBe(LENGTH);
});

test('a dark edge right against the outer wall is left out', async () => {
  const file = await read([...ring(grey(25), 18, 64, 2), ...MAZE]);
  expect(file).toMatchObject(DOOR_TO_DOOR);
});

test('a grey floor on a white page is floor', async () => {
  const floor = grey(205);
  const strokes = [[floor, 20, 20, 60, 60], ...CLOSED, ...doors(floor), divider(BLACK)];
  expect(lengthIn(await read(strokes))).toBe(LENGTH);
});

test.each([30, 60, 90])('JPEG noise at quality %i opens no wall', async (quality) => {
  for (const wall of [divider(BLACK), divider(grey(150), 2)]) {
    const length = lengthIn(await readJpeg([...OPEN, wall], quality));
    expect(Math.abs(length - LENGTH)).toBeLessThan(12);
  }
});

const spot = (colour, top) => [colour, 26, top, 9, 9];
const marked = (above, below) => [...CLOSED, divider(BLACK), spot(above, 30), spot(below, 62)];

test.each([
  ['green starts and red ends', RED, GREEN, 66, 34],
  ['blue starts and red ends', BLUE, RED, 34, 66],
  ['two of a colour are in reading order', RED, RED, 34, 66],
])('of marks, %s', async (_, above, below, from, to) => {
  const ends = { start: { x: 30, y: from }, goals: [{ x: 30, y: to }] };
  expect(await read(marked(above, below))).toMatchObject(ends);
  expect(lengthIn(await readJpeg(marked(above, below), 80))).toBeCloseTo(32 + 70, -1);
});

test('one mark and one gap are the ends', async () => {
  const file = await read([...CLOSED, doors(WHITE)[0], spot(RED, 62)]);
  expect(file).toMatchObject({ start: { x: 30, y: 20 }, goals: [{ x: 30, y: 66 }] });
});

test.each([
  ['noEnds', [...CLOSED, divider(BLACK), spot(GREEN, 30), spot(RED, 46)]],
  ['marksApart', [...marked(GREEN, RED), [BLACK, 20, 50, 60, 1]]],
  ['noOuterWall', Array.from({ length: 60 }, (_, step) => [BLACK, 20 + step, 20 + step, 3, 3])],
])('a picture with unclear ends says %s', async (id, strokes) => {
  const file = await read(strokes);
  expect([file.start, file.whyNoEnds.id]).toEqual([null, `maze.picture.${id}`]);
});

test('a grey line across the only way is not crossed', async () => {
  await expect(read([...OPEN, [grey(200), 23, 50, 54, 1]])).rejects.toThrow(
    words('maze.picture.unclearGrey'),
  );
});
