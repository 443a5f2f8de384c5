import { expect, test } from 'vitest';
import { newMatch } from '../rules/board.fixture.ts';
import { Geometry } from './geometry.ts';

test.each([
  [2000, 64],
  [360, 40],
  [315, 35],
  [200, 36],
])('a beginner board in %i pixels has cells of %i', (side, cellWidth) => {
  const viewport = { x: 0, y: 0, width: side, height: side };
  expect(new Geometry(newMatch().observe(0), viewport, 36).cellWidth).toBe(cellWidth);
});
