import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { InputError } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { MASKS, offsetsOf } from '../rules/mask.ts';
import { analyzePosition, oddsOf } from './analyze.ts';
import { boards, bruteForce, drawn, scattered } from './positions.fixture.ts';
import { analyze } from './query.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const provesNothingFalse = (probabilities, layout) =>
  probabilities.every((risk, cell) => risk >= 0 && risk <= 1 && risk !== Number(!layout[cell]));

test('the odds equal brute force, on any mask, wrapped or not', () => {
  let doubtful = 0;
  const property = fc.property(boards(5, 4), ({ position }) => {
    const { layouts } = bruteForce(position);
    const { exact, probabilities, best } = analyzePosition(position);
    const truth = position.clues.map(
      (_, cell) => layouts.filter((layout) => layout & (1 << cell)).length / layouts.length,
    );
    doubtful += truth.filter((risk) => risk % 1).length;
    const agrees = (risk, cell) =>
      risk % 1 ? Math.abs(risk - probabilities[cell]) < 1e-10 : risk === probabilities[cell];
    const playable = (cell) => position.clues[cell] === null && truth[cell] < 1;
    expect(exact && truth.every(agrees)).toBe(true);
    expect(best === null ? !truth.some((_, cell) => playable(cell)) : playable(best)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(doubtful).toBeGreaterThan(1000);
});

test('a position is refused exactly when no layout fits', () => {
  let refused = 0;
  const nudge = fc.constantFrom(-1, 1);
  const property = fc.property(boards(4, 4), fc.nat(), nudge, ({ position }, at, change) => {
    const cell = at % position.clues.length;
    if (position.clues[cell] === null) position.mines = Math.abs(position.mines + change);
    else position.clues[cell] = Math.abs(position.clues[cell] + change);
    const fits = bruteForce(position).layouts.length > 0;
    if (fits) expect(oddsOf(position).exact).toBe(true);
    else expect(() => oddsOf(position)).toThrow(InputError);
    refused += Number(!fits);
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
  expect(refused).toBeGreaterThan(100);
});

test('past its budget it says so, and still proves nothing false', () => {
  let estimates = 0;
  const budgets = fc.constantFrom(0, 30, 500);
  const property = fc.property(boards(14, 14), budgets, ({ layout, position }, budget) => {
    const { exact, probabilities } = oddsOf(position, budget);
    estimates += Number(!exact);
    expect(sum(probabilities)).toBeCloseTo(position.mines, 1);
    return provesNothingFalse(probabilities, layout);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
  expect(estimates).toBeGreaterThan(50);
});

/** Clues are open at every other cell of every other row. */
function lattice(width, height, seed) {
  const grid = { width, height, offsets: offsetsOf(MASKS.square) };
  const isShown = (cell) => (cell % width) % 2 === 1 && Math.floor(cell / width) % 2 === 1;
  const { position } = scattered(grid, 0.27, new Random(seed), isShown);
  return { ...position, marks: position.marks.map(() => null) };
}

test('the estimates for a lattice of clues add up to the mine total', () => {
  const position = lattice(30, 16, 'lattice');
  const { exact, probabilities } = oddsOf(position, 1000);
  expect(exact).toBe(false);
  expect(sum(probabilities)).toBeCloseTo(position.mines, 6);
});

test('estimates are close to the exact odds', () => {
  const errors = [...'abcdefghij'].flatMap((seed) => {
    const position = lattice(12, 10, seed);
    const [truth, estimate] = [oddsOf(position), oddsOf(position, 0)];
    expect([truth.exact, estimate.exact]).toEqual([true, false]);
    return truth.probabilities.flatMap((risk, cell) =>
      risk % 1 ? Math.abs(risk - estimate.probabilities[cell]) : [],
    );
  });
  expect(sum(errors) / errors.length).toBeLessThan(0.03);
  expect(Math.max(...errors)).toBeLessThan(0.25);
});

test.each([
  ['scattered clues', 0.03, true],
  ['one great tangle', 0.35, false],
])(
  'a 200×200 board with %s does not overflow',
  (_, shown, exact) => {
    const random = new Random('large');
    const grid = { width: 200, height: 200, offsets: offsetsOf(MASKS.square) };
    const { layout, position } = scattered(grid, 0.3, random, () => random.chance(shown));
    const odds = oddsOf(position);
    expect(odds.exact).toBe(exact);
    expect(provesNothingFalse(odds.probabilities, layout)).toBe(true);
    expect(Math.abs(sum(odds.probabilities) - position.mines)).toBeLessThan(1e-4);
  },
  30_000,
);

test('a mine total that forces the rarest layout of 800 regions is still exact', () => {
  // Each pair of 1s holds one shared mine or two of its own.
  const row = '#1#1##'.repeat(800);
  const { exact, probabilities } = oddsOf(drawn([row], 800, 'oxo'));
  expect(exact).toBe(true);
  expect(probabilities.join('')).toBe('001000'.repeat(800));
});

test.each([
  [['#3#'], 2, words('mines.impossible.tooHigh', { clue: 3, cell: '1,0', covered: 2 })],
  [['0#1'], 1, pattern('mines.impossible.conflict', { clue: /\d/, cell: /\d,0/ })],
  [['###', '#1#', '#3#'], 3, pattern('mines.impossible.conflict', { clue: /\d/, cell: /1,\d/ })],
  [['#1#'], 2, words('mines.impossible.total', { mines: 2 })],
  [['###'], 4, words('mines.impossible.total', { mines: 4 })],
])('%j with %i mines names its fault', (rows, mines, fault) => {
  expect(() => oddsOf(drawn(rows, mines))).toThrow(fault);
});

test('analyze takes a mask and wrap-around, and leaves its input alone', () => {
  const query = Object.freeze({ width: 4, height: 1, mines: 1, mask: 'oxo' });
  const clues = Object.freeze([1, null, null, null]);
  expect(analyze({ ...query, clues }).probabilities).toEqual([0, 1, 0, 0]);
  expect(analyze({ ...query, clues, wrap: true })).toEqual({
    exact: true,
    probabilities: [0, 0.5, 0, 0.5],
    best: 2,
  });
});

test.each([
  [{ width: 0 }, /width must be a whole number/],
  [{ mines: 1.5 }, /mines must be a whole number/],
  [{ clues: [null] }, /array of 2 cells/],
  [{ clues: [null, undefined] }, /clue at 1,0/],
  [{ mask: 'sqare' }, pattern('name.misspelt', { meant: 'square' })],
])('analyze refuses %j', (change, cause) => {
  const query = { width: 2, height: 1, mines: 1, clues: [null, null], ...change };
  expect(() => analyze(query)).toThrow(cause);
});
