import { describe, expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { checkConformance } from '../../../engine/conformance.ts';
import { botController, playOut, requestFor } from '../../../engine/headless.ts';
import { english } from '../../../engine/messages.ts';
import { matchOn, newMatch } from './board.fixture.ts';
import { mines } from './game.ts';
import { MASKS } from './mask.ts';

const play = (match, type, x, y, ms = 0) => match.act(0, { type, x, y }, ms);

test.each([{}, { mask: 'corner', forgiving: true }, { size: 'random', firstClick: 'safe' }])(
  'conforms with %j',
  async (options) => {
    const scrambleSecrets = (state, random) => {
      for (const game of state.racers?.map((racer) => racer.game) ?? [state]) {
        game.layout.set(random.shuffled(game.layout));
        game.random = random.save();
      }
    };
    expect(await checkConformance(mines, { options, scrambleSecrets, cap: 150 })).toEqual([]);
  },
);

describe('set-up', () => {
  test('a random game stays within its ranges and draws every mask', () => {
    const setups = Array.from(
      { length: 100 },
      (_, n) => newMatch({ size: 'random' }, `${n}`).setup,
    );
    for (const { width, height, mines: count } of setups) {
      expect([width, height].every((side) => side >= 10 && side <= 19)).toBe(true);
      expect([0, 1, 2, 3, 4]).toContain(count - Math.floor((width * height) / 6));
    }
    expect(new Set(setups.map(({ mask }) => mask)).size).toBe(10);
  });

  test.each([
    [{ mines: 73 }, 72, 'noSpaceForOpening'],
    [{ mines: 81, firstClick: 'safe' }, 80, 'tooManyMines'],
    [{ mines: 57, mask: 'wide' }, 56, 'noSpaceForOpening'],
    [{ width: 2, mines: 13 }, 12, 'noSpaceForOpening'],
  ])('%j names the most mines that fit', (options, most, id) => {
    expect(() => newMatch(options)).toThrow(pattern(`mines.setup.${id}`, { most }));
    expect(newMatch({ ...options, mines: most }).setup.mines).toBe(most);
  });

  test('a stored set-up is checked like a chosen one', () => {
    const { setup } = newMatch();
    expect(() => mines.parseSetup({ ...setup, mines: 80 })).toThrow(
      pattern('mines.setup.noSpaceForOpening', { most: 72, mines: 80 }),
    );
    expect(() => mines.parseSetup({ ...setup, width: 201 })).toThrow('width');
    expect(() => mines.parseSetup({ ...setup, mask: 'ooo' })).toThrow(
      pattern('mines.mask.needsOneX', { centres: 0 }),
    );
  });
});

describe('opening', () => {
  test.each(Object.keys(MASKS))('the first click is a zero on the fullest %s board', (mask) => {
    const count = 81 - 1 - newMatch({ mask }).state.board.offsets.length;
    const match = newMatch({ mask, mines: count });
    play(match, 'open', 4, 4);
    expect(match.observe(0)).toMatchObject({ status: 'won', flags: count });
    expect(match.observe(0).clues[40]).toBe(0);
  });

  test('a safe first click may have mined neighbours, and clues can pass 15', () => {
    const match = newMatch({ mask: 'wide', mines: 80, firstClick: 'safe' });
    play(match, 'open', 4, 4);
    expect(match.observe(0).clues[40]).toBe(24);
  });

  test('a zero opens only what it counts, and lifts flags there', () => {
    const match = matchOn(['....*.'], { height: 2, mask: 'xo' });
    play(match, 'flag', 2, 0);
    play(match, 'open', 1, 0);
    expect(match.observe(0).clues.slice(0, 6)).toEqual([null, 0, 0, 1, null, null]);
    expect(match.observe(0).flags).toBe(0);
  });

  test('the largest board floods without recursion, and its view is no copy', () => {
    const match = newMatch({ width: 200, height: 200, mines: 1 });
    play(match, 'open', 0, 0);
    expect(match.results()).toEqual([{ won: true, score: 39_999 }]);
    expect(match.observe(0).clues).toBe(match.state.board.clues);
  });

  test('flagged, opened and absent cells are refused', () => {
    const match = matchOn(['*..', '...']);
    play(match, 'flag', 0, 0);
    play(match, 'open', 1, 0);
    expect(english(play(match, 'open', 0, 0))).toBe(words('mines.refusal.flagged'));
    expect(english(play(match, 'flag', 1, 0))).toBe(words('mines.refusal.open'));
    expect(english(play(match, 'open', 3, 0))).toBe(
      words('mines.refusal.offBoard', { x: 3, y: 0, width: 3, height: 2 }),
    );
  });

  test('the timer runs from the first open to the end', () => {
    const match = newMatch({ size: 'expert' });
    play(match, 'flag', 0, 0, 100);
    play(match, 'open', 9, 9, 250);
    const mine = match.state.layout.lastIndexOf(1);
    play(match, 'open', mine % 30, Math.floor(mine / 30), 900);
    expect(match.observe(0)).toMatchObject({ status: 'lost', startedMs: 250, endedMs: 900 });
  });
});

describe('chords', () => {
  test('open the rest once the flags match, and not before', () => {
    const match = matchOn(['*..*', '....']);
    play(match, 'open', 1, 0);
    expect(english(play(match, 'chord', 1, 0))).toBe(
      words('mines.refusal.undecided', { clue: 1, missing: 1, cells: 5 }),
    );
    play(match, 'flag', 0, 0);
    play(match, 'chord', 1, 0);
    expect(match.observe(0).opened).toBe(5);
  });

  test('flag the rest when all of it is needed', () => {
    const match = matchOn(['.*.', '**.']);
    play(match, 'open', 0, 0);
    play(match, 'chord', 0, 0);
    expect(match.observe(0).marks).toEqual([null, 'flag', null, 'flag', 'flag', null]);
  });

  test('lose on a wrong flag, which is then shown with the other mines', () => {
    const match = matchOn(['*..*', '....']);
    play(match, 'open', 1, 0);
    play(match, 'flag', 2, 0);
    play(match, 'chord', 1, 0);
    expect(match.observe(0).status).toBe('lost');
    expect(match.observe(0).marks.slice(0, 4)).toEqual(['exploded', null, 'wrong', 'mine']);
  });

  test('count an exploded mine as a flag in forgiving play', () => {
    const match = matchOn(['*..', '...'], { forgiving: true });
    play(match, 'open', 0, 0);
    play(match, 'open', 1, 0);
    play(match, 'chord', 1, 0);
    expect(match.observe(0)).toMatchObject({ status: 'won', mistakes: 1, flags: 0 });
  });
});

test('resolve needs the assist, overrides flags, and is no safer than opening', () => {
  const action = { type: 'resolve', safe: [{ x: 1, y: 0 }], mines: [{ x: 0, y: 0 }] };
  expect(english(matchOn(['*..', '...']).act(0, action))).toBe(words('mines.refusal.assistOff'));
  const match = matchOn(['*..', '...'], { assist: true });
  play(match, 'flag', 1, 0);
  match.act(0, action);
  expect(match.observe(0)).toMatchObject({ opened: 1, flags: 1 });
  match.act(0, { type: 'resolve', safe: action.mines, mines: [] });
  expect(match.observe(0).status).toBe('lost');
});

test('the champion wins most beginner games', async () => {
  let wins = 0;
  for (let game = 0; game < 40; game++) {
    const match = newMatch({}, `bot-${game}`);
    await playOut(match, requestFor(mines, {}), botController(mines.bots[0], match), { cap: 81 });
    if (match.results()[0].won) wins++;
  }
  expect(wins).toBeGreaterThan(32);
});
