import { expect, test } from 'vitest';
import { courseOf, groupsOf, tagsOf } from './course.ts';

const BOXES = [
  [344, 84],
  [600, 480],
  [950, 800],
];

test.each([1, 5, 55, 73, 1000])('a board of %i squares fits, and no tiles overlap', (goal) => {
  for (const [width, height] of BOXES) {
    const { size, tiles, pointAt } = courseOf(width, height, goal);
    expect([tiles[0], tiles.at(-1)]).toEqual([0, goal]);
    expect(size).toBeGreaterThan(width / 25);
    const points = tiles.map(pointAt);
    for (const [index, { x, y }] of points.entries()) {
      expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(size / 2);
      const gaps = points.slice(0, index).map((other) => Math.hypot(other.x - x, other.y - y));
      expect(Math.min(...gaps)).toBeGreaterThan(0.9 * size);
    }
  }
});

test('a pawn that is behind in a crowd comes first on its own screen', () => {
  const lanes = [9, 4, 4, 4].map((square, seat) => ({ square, seat, isMine: seat === 3 }));
  expect(groupsOf(lanes).map((group) => group.map(({ seat }) => seat))).toEqual([[3, 1, 2], [0]]);
});

function namesShown(goal, lanes) {
  const tags = tagsOf(groupsOf(lanes), courseOf(600, 480, goal), 600);
  return tags.map(({ group }) => group[0].name);
}

test.each([7, 8, 9, 10, 11, 12])('short names two squares apart both show, of %i', (goal) => {
  const leaders = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => ({ name, square: 3 }));
  expect(namesShown(goal, [...leaders, { name: 'Zoë', square: 1 }])).toEqual(['Ada', 'Zoë']);
});

test('a name that would cover that of a pawn ahead is left out', () => {
  const lanes = ['Maria Eduarda', 'Jean-Baptiste'].map((name, seat) => ({
    name,
    square: 2 - seat,
  }));
  expect(namesShown(12, lanes)).toEqual(['Maria Eduarda']);
});
