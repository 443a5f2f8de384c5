import { describe, expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { checkConformance } from '../../../engine/conformance.ts';
import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { inlineJobs } from '../../../engine/jobs.ts';
import { english } from '../../../engine/messages.ts';
import { generate } from '../library.ts';
import { oddsOf } from '../odds/analyze.ts';
import { newMatch } from '../rules/board.fixture.ts';
import { coveredBoard, flood, safeCellCount } from '../rules/board.ts';
import { mines as game } from '../rules/game.ts';
import { allCells, neighbours, pointOf } from '../rules/grid.ts';
import { MASKS, maskPicture, offsetsOf } from '../rules/mask.ts';

/** Judged by the exact counter, which shares no code with the generator's prover. */
function needsNoGuess(query, { mines, start }) {
  const state = coveredBoard({ ...query, mask: maskPicture(query.mask) }, '');
  const { board } = state;
  for (const cell of mines) state.layout[cell] = 1;
  for (let safe = [start]; safe.length > 0; ) {
    if (safe.some((cell) => state.layout[cell])) return false;
    for (const cell of safe) flood(state, cell);
    const { probabilities } = oddsOf(board);
    safe = allCells(board).filter((cell) => board.clues[cell] === null && !probabilities[cell]);
  }
  return board.opened === safeCellCount(board);
}

describe.each([false, true])('with wrap %s', (wrap) => {
  test.each([...Object.keys(MASKS), 'o.o/.x./o.o', 'xo/o.'])('%s needs no guess', (mask) => {
    for (const seed of 'abcde') {
      const query = { width: 10, height: 9, mines: 17, mask, wrap, seed, noGuess: true };
      const board = generate(query);
      expect(new Set(board.mines).size).toBe(17);
      expect(needsNoGuess(query, board)).toBe(true);
    }
  });
});

test('a dense board needs no guess and repeats, unlike an ordinary one', () => {
  const query = { width: 30, height: 16, mines: 170, mask: 'square', seed: 'a', noGuess: true };
  expect(needsNoGuess(query, generate(query))).toBe(true);
  expect(generate(query)).toEqual(generate(query));
  expect(needsNoGuess(query, generate({ ...query, noGuess: false }))).toBe(false);
});

test('says so when there is no such board', () => {
  const query = { width: 2, height: 2, mines: 1, seed: 'a', noGuess: true };
  expect(() => generate(query)).toThrow(
    words('mines.generate.noLayout', { mines: 1, width: 2, height: 2 }),
  );
  expect(() => generate({ ...query, mines: 4 })).toThrow(
    pattern('mines.setup.tooManyMines', { most: 3, mines: 4 }),
  );
  expect(() => generate({ ...query, width: 1.5 })).toThrow('width');
});

test('wrapping joins opposite edges, and counts no cell twice on a tiny board', () => {
  const around = (side, mask) =>
    neighbours({ width: side, height: side, wrap: true, offsets: offsetsOf(mask) }, 0);
  expect(around(4, MASKS.cross)).toEqual([12, 3, 1, 4]);
  expect(around(2, MASKS.wide).sort()).toEqual([1, 2, 3]);
});

test('only the house deals, once, and nobody moves before it has', () => {
  const match = newMatch({ noGuess: true, firstClick: 'fixed', mines: 2 });
  const deal = { type: 'deal', mines: [1, 9], start: 40 };
  expect(match.waitingOn()).toEqual([]);
  expect(english(match.act(0, { type: 'open', x: 0, y: 0 }))).toBe(words('mines.refusal.dealing'));
  expect(english(match.act(0, deal))).toBe(words('mines.refusal.notHouse'));
  for (const mines of [[1], [1, 1], [1, 40], [1, 81]]) {
    expect(english(match.act(HOUSE, { ...deal, mines }))).toBe(words('mines.refusal.badLayout'));
  }
  expect(match.act(HOUSE, deal)).toBeUndefined();
  expect(match.observe(0).clues[40]).toBe(0);
  expect(english(match.act(HOUSE, deal))).toBe(words('mines.refusal.noDeal'));
});

test('the house must deal around the first click, and the timer waits for it', () => {
  const match = newMatch({ noGuess: true, mines: 2 });
  const deal = { type: 'deal', mines: [1, 9], start: 80 };
  expect(english(match.act(HOUSE, deal))).toBe(words('mines.refusal.noDeal'));
  match.act(0, { type: 'open', x: 8, y: 8 }, 100);
  expect(english(match.act(0, { type: 'flag', x: 0, y: 0 }, 150))).toBe(
    words('mines.refusal.dealing'),
  );
  expect(english(match.act(HOUSE, { ...deal, start: 40 }))).toBe(words('mines.refusal.badLayout'));
  match.act(HOUSE, deal, 300);
  expect(match.observe(0)).toMatchObject({ status: 'playing', startedMs: 300 });
  expect(match.state.history).toEqual({ start: null, clicks: [{ cell: 80, opens: [80] }] });
});

test.each(Object.keys(MASKS).filter((mask) => mask !== 'corner'))(
  'a %s game needs no guess from wherever the player starts',
  async (mask) => {
    for (const start of [0, 8, 31, 76]) {
      const request = requestFor(game, { options: { mask, mines: 15, noGuess: true } });
      const match = startMatch(game, request);
      expect(match.act(0, { type: 'open', ...pointOf(match.setup, start) })).toBeUndefined();
      const deal = await game.house(request, inlineJobs).next(match.state);
      expect(deal.start).toBe(start);
      expect(needsNoGuess(match.setup, deal)).toBe(true);
    }
  },
);

test.each([
  [{ mask: 'corner' }, 'fixed'],
  [{ mask: 'corner', width: 200, height: 200 }, 'fixed'],
  [{ mask: 'corner', wrap: true }, 'opening'],
  [{ mask: 'o.o/.x./o.o' }, 'fixed'],
  [{ mask: 'knight', width: 3, height: 3, mines: 1 }, 'fixed'],
  [{ mask: 'offset', width: 200, height: 200 }, 'opening'],
])('with %j the first click of a no-guess game is %s', (options, firstClick) => {
  expect(newMatch({ ...options, noGuess: true }).setup.firstClick).toBe(firstClick);
});

test.each([
  { options: { noGuess: true, wrap: true } },
  { options: { noGuess: true, mask: 'corner' } },
  { files: { file: { kind: 'board', width: 5, height: 4, mines: [1, 7, 13] } } },
])('conforms with %j', async (given) => {
  // A race keeps its layout elsewhere, and has a test of its own.
  const scrambleSecrets = (state, random) => state.layout?.set(random.shuffled(state.layout));
  expect(await checkConformance(game, { ...given, scrambleSecrets, cap: 150 })).toEqual([]);
});
