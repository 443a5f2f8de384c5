import fc from 'fast-check';
import { Random } from '../../../engine/random.ts';
import { allCells, neighbours } from '../rules/grid.ts';
import { MASKS, offsetsOf } from '../rules/mask.ts';

/** Digits are clues; any other mark is covered. */
export function drawn(rows: string[], mines: number, mask = MASKS.square) {
  const clues = [...rows.join('')].map((mark) => (/\d/.test(mark) ? Number(mark) : null));
  const size = { width: rows[0].length, height: rows.length };
  return { ...size, mines, offsets: offsetsOf(mask), clues, marks: clues.map(() => null) };
}

/** A random layout, with the clue of each safe cell that `isShown` picks. */
export function scattered(grid, density: number, random: Random, isShown: (cell) => boolean) {
  const layout = allCells(grid).map(() => random.chance(density));
  const clues = layout.map((mined, cell) =>
    !mined && isShown(cell) ? neighbours(grid, cell).filter((other) => layout[other]).length : null,
  );
  const marks = layout.map((mined, cell) =>
    clues[cell] === null
      ? random.pick([null, null, null, 'flag', mined ? 'exploded' : null])
      : null,
  );
  return { layout, position: { ...grid, mines: layout.filter(Boolean).length, clues, marks } };
}

const lopsided = fc
  .uniqueArray(fc.nat(24), { minLength: 2, maxLength: 12 })
  .map((cells) =>
    cells.filter((at) => at !== 12).map((at) => [(at % 5) - 2, Math.floor(at / 5) - 2]),
  );

export function boards(widest: number, tallest: number) {
  return fc
    .record({
      offsets: fc.oneof(fc.constantFrom(...Object.values(MASKS)).map(offsetsOf), lopsided),
      width: fc.integer({ min: 3, max: widest }),
      height: fc.integer({ min: 2, max: tallest }),
      wrap: fc.boolean(),
      density: fc.constantFrom(0.15, 0.3, 0.5),
      shown: fc.constantFrom(0.2, 0.4, 0.7),
      seed: fc.nat(),
    })
    .map(({ density, shown, seed, ...grid }) => {
      const random = new Random(String(seed));
      return scattered(grid, density, random, () => random.chance(shown));
    });
}

function bitCount(set: number) {
  return set === 0 ? 0 : 1 + bitCount(set & (set - 1));
}

function bits(cells: number[]) {
  return cells.reduce((set, cell) => set | (1 << cell), 0);
}

/** By trying every subset: the layouts that fit, as bit sets, and each one's clue for a cell. */
export function bruteForce({ clues, marks, mines, ...grid }) {
  const counted = allCells(grid).map((cell) => bits(neighbours(grid, cell)));
  const clueIn = (layout, cell) => bitCount(layout & counted[cell]);
  const exploded = bits(allCells(grid).filter((cell) => marks[cell] === 'exploded'));
  const free = bits(allCells(grid).filter((cell) => clues[cell] === null)) & ~exploded;
  const layouts = [];
  let subset = 0;
  do {
    const layout = subset | exploded;
    const holds = (clue, cell) => clue === null || clueIn(layout, cell) === clue;
    if (bitCount(layout) === mines && clues.every(holds)) layouts.push(layout);
    subset = (subset - free) & free;
  } while (subset !== 0);
  return { layouts, clueIn };
}

/** By trying every order of play: the layouts that can be won after opening a given cell. */
export function perfectPlay(position) {
  const { layouts, clueIn } = bruteForce(position);
  const known = new Map();
  function partsOf(set, cell) {
    const parts = new Map();
    for (const layout of set.filter((candidate) => !(candidate & (1 << cell)))) {
      parts.set(clueIn(layout, cell), [...(parts.get(clueIn(layout, cell)) ?? []), layout]);
    }
    return [...parts.values()];
  }
  const total = (parts) => parts.reduce((sum, part) => sum + wins(part), 0);
  function wins(set) {
    const key = set.join();
    if (!known.has(key)) {
      const moves = allCells(position).map((cell) => partsOf(set, cell));
      const useful = moves.filter((parts) => parts[0]?.length < set.length);
      known.set(key, Math.max(1, ...useful.map(total)));
    }
    return known.get(key);
  }
  return { layouts, most: () => wins(layouts), after: (cell) => total(partsOf(layouts, cell)) };
}
