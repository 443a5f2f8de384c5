import { describe, expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { Pathfinder } from '../fast-pathfinder/pathfinder.ts';
import { readText } from './read.ts';

const read = (text, wall?) => readText(Buffer.from(text), wall);

function solved(text, wall?) {
  const { grid, start, goals } = read(text, wall);
  const length = new Pathfinder(grid).find(start, goals, 4)?.length;
  return { size: [grid.width, grid.height], start: [start.x, start.y], length };
}

describe('blocks', () => {
  const PLAN = '######\n#S#  #\n#   G#\n######';

  test.each([
    ['A and B', PLAN.replace('S', 'A').replace('G', 'B')],
    ['small letters', PLAN.toLowerCase()],
    ['X and F', PLAN.replaceAll('#', 'X').replace('G', 'F')],
    ['stars', PLAN.replaceAll('#', '*')],
    ['a title', `Week 3 maze\n\n${PLAN}`],
    ['its size', `4 6\r\n${PLAN}`],
    ['a Berkeley layout', '%%%%%%\n%P%Go%\n%   .%\n%%%%%%'],
  ])('with %s', (_, text) => {
    expect(solved(text)).toEqual({ size: [6, 4], start: [1, 1], length: 4 });
  });

  test('a title is noted, and a layout with no food has no goal', () => {
    expect(read(`\nMy maze\n${PLAN}`).notes).toMatchObject([{ values: { line: 2 } }]);
    expect(read('%%%%\n%PG%\n%%%%')).toMatchObject({
      goals: [],
      whyNoEnds: { id: 'maze.lay.noFood' },
    });
  });
});

describe('grids of digits', () => {
  const ROWS = ['101111', '100001', '111101'];
  const listed = (separator) => ROWS.map((row) => [...row].join(separator));

  test.each([
    ROWS.join('\n'),
    listed(' ').join('\n'),
    listed('\t').join('\r\n'),
    `${listed(',').join('\n')}\n,,,,,\n`,
    listed(';').join('\n'),
    `[[${listed(', ').join('], [')}]]`,
    `maze = [\n  [${listed(', ').join('],\n  [')}],\n]`,
    `int maze[3][6] = {{${listed(',').join('},\n{')}}};`,
    `[[${listed('. ').join('.]\n [')}.]]`,
    `3 6\n${listed(' ').join('\n')}`,
  ])('%j', (text) => {
    expect(solved(text)).toEqual({ size: [6, 3], start: [1, 0], length: 5 });
    expect(read(text).notes.at(-1)).toMatchObject({ id: 'maze.digits.wall', values: { wall: 1 } });
  });

  test('the border tells that 0 is the wall', () => {
    const text = '0100\n0110\n0010';
    expect(solved(text).length).toBe(3);
    expect(read(text).notes).toMatchObject([{ values: { wall: 0 } }]);
  });

  test('with no outer wall it must be told', () => {
    const text = 'S 0 0\n1 1 0\nG 0 0';
    expect(() => read(text)).toThrow(pattern('maze.digits.whichWall'));
    expect([solved(text, 1).length, solved(text, 0).length]).toEqual([6, 2]);
  });
});

describe('thin walls', () => {
  const drawn = (width, height = 1) =>
    ['+ +-+-+', '|   | |', '+-+ + +', '|      ', '+-+-+-+']
      .map((row) => row.replace(/(.)(.)/g, (_, post, wall) => post + wall.repeat(width)))
      .flatMap((row, y) => new Array(y % 2 ? height : 1).fill(row))
      .join('\n');

  test.each([
    ...[1, 2, 3, 4, 7].map((width) => drawn(width)),
    drawn(4, 2),
    drawn(2).replace(/ +$/gm, ''),
    drawn(2).replace(/^/gm, '    '),
    drawn(3).replace('+   +', '+ S +').replace(/ $/m, 'E'),
  ])('the two gaps are the ends of\n%s', (text) => {
    expect(solved(text)).toEqual({ size: [3, 2], start: [0, 0], length: 3 });
  });

  test('marks come before gaps, and A is a label beside S', () => {
    expect(solved('+  +--+--+\n|A  B    |\n+--+--+  +').length).toBe(1);
    expect(solved('+--+--+--+\n|S  A   G|\n+--+--+--+').length).toBe(2);
  });

  test.each([
    ['+  +  +--+\n|        |\n+--+--+  +', 'maze.blocks.noEnds'],
    ['+--+--+--+\n|M      Z|\n+--+--+--+', 'maze.thin.strangeMark'],
  ])('the ends of %j are not guessed', (text, id) => {
    expect(read(text)).toMatchObject({ start: null, goals: [], whyNoEnds: { id } });
  });
});

test.each([
  ['111\n121\n111', 'digits.badCell', { line: 2, found: '"2"' }],
  ['1,1,1\n1,10,1\n1,1,1', 'digits.badCell', { line: 2, found: '"10"' }],
  ['1111\n101\n1111', 'digits.ragged', { line: 2, found: 3, width: 4 }],
  ['2 1\n#####\n#S G#\n#####', 'file.otherSize', { line: 1, width: 5, height: 3 }],
  ['#####\n#AAB#\n#####', 'file.secondStart', { line: 2, letter: 'A' }],
  ['#####\n#SAG#\n#####', 'file.unexpected', { line: 2, column: 3 }],
  ['+--+---+\n|      |\n+--+---+', 'thin.uneven', { line: 1 }],
  ['+--+--+\n| |   |\n+--+--+', 'file.unexpected', { line: 2, column: 3 }],
])('%j is refused', (text, id, values) => {
  expect(() => read(text)).toThrow(pattern(`maze.${id}`, values));
});

test('a PDF is named', () => {
  const values = { named: words('kind.pdf'), wayOut: words('maze.file.wayOut') };
  expect(() => read('%PDF-1.4\n%%%%')).toThrow(words('kind.refused', values));
});
