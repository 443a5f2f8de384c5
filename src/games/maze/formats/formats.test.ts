import fc from 'fast-check';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { InputError } from '../../../engine/errors.ts';
import { shortestPath } from '../fast-pathfinder/flood-fill.ts';
import { Pathfinder } from '../fast-pathfinder/pathfinder.ts';
import { gridOf, problems, RUNS } from '../grid/grid.fixture.ts';
import { EXITS, isBlocked, pointOf } from '../grid/grid.ts';
import { isThinWalled, Square, squaresOf, squaresWithDoors } from './drawing.ts';
import { readMazeFile } from './read.ts';
import { shrink } from './shrink.ts';
import { writeMaze } from './write.ts';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const read = (text: string) => readMazeFile(bytesOf(text));
const reread = async (drawing, format, scale?) =>
  readMazeFile(await writeMaze(drawing, format, scale));
const wallsOf = (grid) => Array.from(grid.cells, (_, cell) => isBlocked(grid, cell));
const wallsIn = ({ squares }) => Array.from(squares, (square) => square === Square.wall);
const lengthIn = ({ grid, start, goals }) => new Pathfinder(grid).find(start, goals, 4)?.length;

function drawingOf(grid, start, goal, isSolved) {
  const path = isSolved ? shortestPath(grid, start, [goal]) : undefined;
  return { grid, start: pointOf(grid, start), goals: [pointOf(grid, goal)], path };
}

const drawings = fc
  .tuple(
    problems.filter(({ start, goal }) => start !== goal),
    fc.boolean(),
  )
  .map(([{ grid, start, goal }, isSolved]) => drawingOf(grid, start, goal, isSolved));
const side = fc.integer({ min: 2, max: 9 });
const perfectGrids = fc.tuple(fc.string(), side, side).map((given) => gridOf(...given));
const puzzles = fc
  .tuple(perfectGrids, fc.boolean())
  .map(([grid, isSolved]) => drawingOf(grid, 0, grid.cells.length - 1, isSolved));
const always = (inputs, holds) => fc.assert(fc.asyncProperty(inputs, holds), RUNS);

describe('what is written reads back the same', () => {
  test.each(['text', 'thin'])('%s, with its ends', (format) =>
    always(drawings, async (drawing) => {
      const { grid, start, goals } = drawing;
      expect(await reread(drawing, format)).toMatchObject({ grid, start, goals });
    }),
  );

  test('num', () =>
    always(drawings, async (drawing) => {
      const { grid } = await reread(drawing, 'num');
      expect(grid).toEqual({
        ...drawing.grid,
        cells: drawing.grid.cells.map((bits) => bits & EXITS),
      });
    }));

  test('blocks and Moving AI, in which a thin wall is a cell', () =>
    always(drawings, async (drawing) => {
      const blocks = await reread(drawing, 'blocks');
      const moves = lengthIn(drawing);
      expect(lengthIn(blocks)).toBe(moves && moves * (isThinWalled(drawing.grid) ? 2 : 1));
      expect(wallsOf(blocks.grid)).toEqual(wallsIn(squaresOf(drawing)));
      expect((await reread(drawing, 'movingai')).grid).toEqual(blocks.grid);
    }));

  test('PNG, at any scale', () =>
    always(fc.tuple(puzzles, fc.integer({ min: 2, max: 7 })), async ([drawing, scale]) => {
      const exact = await reread(drawing, 'png', 1);
      expect(wallsOf(exact.grid)).toEqual(wallsIn(squaresWithDoors(drawing)));
      expect(lengthIn(exact)).toBe(2 * lengthIn(drawing) + 2);
      const large = shrink(await reread(drawing, 'png', scale));
      expect(lengthIn(large)).toBeGreaterThan(0);
      const free = ({ grid }) => wallsOf(grid).filter((isWall) => !isWall).length;
      expect(free(large)).toBe(free(shrink(exact)));
    }));

  test('SVG, whose strokes are the walls', () =>
    always(puzzles, async (drawing) => {
      const svg = new TextDecoder().decode(await writeMaze(drawing, 'svg'));
      const all = squaresWithDoors(drawing);
      const inked = new Array(all.squares.length).fill(false);
      for (const [, x, y, way, to] of svg.matchAll(/M(\d+) (\d+)([HV])(\d+)/g)) {
        const [from, step] = way === 'H' ? [+x, 1] : [+y, all.width];
        for (let at = 0; at <= to - from; at++) inked[y * all.width + +x + at * step] = true;
      }
      expect(inked).toEqual(wallsIn(all));
      expect(svg.includes('<polyline')).toBe(drawing.path !== undefined);
    }));
});

describe('ends', () => {
  test('unmarked thin walls run from bottom left to the centre', async () => {
    const file = await reread({ grid: gridOf('a', 4, 3), start: null, goals: [] }, 'thin');
    expect(file).toMatchObject({
      start: { x: 0, y: 2 },
      goals: [
        { x: 1, y: 1 },
        { x: 2, y: 1 },
      ],
    });
  });

  test.each([
    ['two gaps', '█ ███\n█...█\n███ █', 4],
    ['a gap that an editor trimmed', '# ###\n#\n#####', 4],
    ['S and a gap', '#####\n#S  #\n### #', 3],
    ['the nearest of G and E', '######\n#G SE#\n######', 1],
  ])('block text with %s', async (_, text, length) => {
    expect(lengthIn(await read(text))).toBe(length);
  });
});

describe('pictures', () => {
  const PLAN = ['       ', ' # ### ', ' #   # ', ' ### # ', ' #   # ', ' # ### ', '       '];
  const picture = (plan, wall, ground, more) => {
    const samples = [...plan.join('')].flatMap((symbol) => (symbol === '#' ? wall : ground));
    const data = (more?.depth === 16 ? Uint16Array : Uint8Array).from(samples);
    const size = { width: plan[0].length, height: plan.length, channels: wall.length };
    return encode({ ...size, data, ...more });
  };

  test.each([
    ['grey', [90], [200]],
    ['colour', [0, 0, 160], [255, 255, 200]],
    ['a transparent black ground', [0, 0, 0, 255], [0, 0, 0, 0]],
    ['16-bit grey with alpha', [0, 65535], [0, 0], { depth: 16 }],
    [
      'a palette with alpha',
      [1],
      [0],
      {
        palette: [
          [0, 0, 0, 0],
          [0, 0, 0, 255],
        ],
      },
    ],
  ])('%s', async (_, wall, ground, more) => {
    const file = await readMazeFile(picture(PLAN, wall, ground, more));
    expect(file).toMatchObject({ start: { x: 2, y: 1 }, goals: [{ x: 2, y: 5 }] });
    expect(lengthIn(file)).toBe(8);
  });

  test('no path goes round the outside', async () => {
    const shut = PLAN.with(3, ' ##### ');
    expect(lengthIn(await readMazeFile(picture(shut, [0], [255])))).toBeUndefined();
  });

  test('a third gap, a cut file and a vast header are each named', async () => {
    const open = await readMazeFile(picture(PLAN.with(2, ' #     '), [0], [255]));
    expect(open.whyNoEnds).toMatchObject({ id: 'maze.picture.noEnds', values: { gaps: 3 } });
    const bytes = picture(PLAN, [0], [255]);
    await expect(readMazeFile(bytes.subarray(0, 50))).rejects.toThrow(words('picture.cutShort'));
    new DataView(bytes.buffer, bytes.byteOffset).setUint32(16, 100_000);
    await expect(readMazeFile(bytes)).rejects.toThrow(
      pattern('maze.file.tooManyPixels', { width: 100_000, height: 7 }),
    );
  });
});

test.each([
  ['\n', 'file.empty', {}],
  ['hello', 'file.notAMaze', {}],
  ['type octile\nheight 100000\nwidth 100000\nmap\n..', 'file.tooManyCells', { width: 1e5 }],
  ['type octile\nheight 3\nwidth 2\nmap\n..\n..', 'map.tooFewRows', { found: 2, height: 3 }],
  [
    'type octile\nheight 2\nwidth 2\nmap\n...\n..',
    'file.ragged',
    { line: 5, length: 3, isCut: false },
  ],
  [
    'type octile\nheight 1\nwidth 2\nmap\n.x',
    'file.unexpected',
    { line: 5, found: '"x"', column: 2 },
  ],
  ['\no---o---o\n|   |\no---o---o', 'file.ragged', { line: 3, length: 5 }],
  ['o---o\n|   |\no   o\n|   |', 'thin.cutShort', {}],
  ['#####\n#S G#\n###', 'file.ragged', { line: 3, isCut: true }],
  ['#####\n#S#\n# G #\n#####', 'file.ragged', { line: 2, isCut: false }],
  ['#####\n#SSG#\n#####', 'file.secondStart', { line: 2 }],
  ['0 0 1 1 1 1\n1 1 1 1 1 1', 'num.cutShort', { count: 2 }],
  ['0 0 1 0 1 1\n1 0 1 1 1 1', 'num.disagree', {}],
  ['0 0 1 1 1 1\n99999 99999 1 1 1 1', 'file.tooManyCells', { width: 1e5 }],
])('%j is refused', async (text, id, values) => {
  await expect(read(text)).rejects.toThrow(pattern(`maze.${id}`, values));
});

test.each(['thin', 'blocks', 'movingai', 'num', 'png'])(
  'damaged %s is read or refused',
  async (format) => {
    const whole = await writeMaze(drawingOf(gridOf('a', 4, 3), 0, 11, true), format, 2);
    const place = fc.nat(whole.length - 1);
    await always(fc.tuple(place, fc.nat(255), fc.boolean()), async ([at, byte, isCut]) => {
      const bytes = isCut ? whole.subarray(0, at) : whole.with(at, byte);
      await readMazeFile(bytes).catch((error) => expect(error).toBeInstanceOf(InputError));
    });
  },
);
