import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../engine/geometry.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { RowsDecoder } from '../grid/encoded-rows.ts';
import { RUNS } from '../grid/grid.fixture.ts';
import { neighboursOf } from '../grid/grid.ts';
import { maze } from './game.ts';

const matchOf = (options, more = {}) =>
  startMatch(maze, { ...requestFor(maze, { options, seed: 'a' }), ...more });

test('any edits leave a sound grid, and undo takes each back exactly', () => {
  const at = { x: fc.nat(4), y: fc.nat(3) };
  const edit = fc.oneof(
    fc.record({
      type: fc.constant('wall'),
      side: fc.constantFrom(...DIRECTIONS),
      stands: fc.boolean(),
      ...at,
    }),
    fc.record({
      type: fc.constant('paint'),
      ground: fc.constantFrom('floor', 'mud', 'block'),
      ...at,
    }),
    fc.record({ type: fc.constant('place'), end: fc.constantFrom('start', 'goal'), ...at }),
    fc.constant({ type: 'suggest' }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
      const match = matchOf({ width: 4, height: 4 });
      const history = [];
      for (const action of edits) {
        const before = JSON.stringify(match.observe(0));
        if (match.act(0, action) === undefined) history.push(before);
      }
      const { grid, rows } = match.state;
      expect(new RowsDecoder().decode(rows)).toEqual(grid);
      for (const cell of grid.cells.keys()) {
        for (const next of neighboursOf(grid, cell)) {
          expect(neighboursOf(grid, next)).toContain(cell);
        }
      }
      while (history.length > 0) {
        match.act(0, { type: 'undo' });
        expect(JSON.stringify(match.observe(0))).toBe(history.pop());
      }
      expect(match.act(0, { type: 'undo' })).toMatchObject({ id: 'maze.refusal.nothingToUndo' });
    }),
    { ...RUNS, numRuns: 50 },
  );
});
