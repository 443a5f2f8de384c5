import { describe, expect, test } from 'vitest';
import { pattern } from '../../../../test/support/words.ts';
import { checkConformance } from '../../../engine/conformance.ts';
import { botController, playOut, requestFor, startMatch } from '../../../engine/headless.ts';
import { Match } from '../../../engine/match.ts';
import { Random } from '../../../engine/random.ts';
import { answerOf, hardGame, moduleOf, pass, setupOf, type } from './game.fixture.ts';
import { bomb } from './game.ts';
import { drawArrival } from './module-board.ts';
import { observeModule } from './view.ts';

const DIFFICULTIES = ['easy', 'medium', 'hard'];

function scrambleSecrets(state, random) {
  state.random = random.save();
  state.nextModuleAt += random.between(1, 50);
  for (const module of state.modules) {
    if (observeModule(state, module).status !== 'working') module.workTicks += random.between(1, 9);
  }
}

test('conforms', async () => {
  const given = { options: { difficulty: 'hard' }, games: 1, cap: 700, scrambleSecrets };
  expect(await checkConformance(bomb, given)).toEqual([]);
});

test.each(DIFFICULTIES)('the dispatcher wins on %s without an error', async (difficulty) => {
  for (const seed of 'abcde') {
    const request = requestFor(bomb, { options: { difficulty }, seed });
    const match = startMatch(bomb, request);
    await playOut(match, request, botController(bomb.bots[0], match), { cap: 3000 });
    expect(match.observe(0)).toMatchObject({ status: 'defused', errors: 0 });
  }
});

describe('the clock', () => {
  test('counts the last ten seconds and explodes at zero', () => {
    const match = new Match(bomb, setupOf('easy'), 'idle');
    const types = [];
    match.listen(({ type }) => type !== 'module' && types.push(type));
    pass(match, 130);
    expect(match.ticks).toBe(1200);
    expect(types).toEqual([...new Array(10).fill('countdown'), 'explosion']);
    expect(match.results()).toEqual([{ won: false, score: 0 }]);
  });

  test('lets a defusal on the last tick win', () => {
    const match = hardGame({ modulesAtStart: 1, modulesToWin: 1, clockSeconds: 5 });
    type(match, answerOf(match, 1));
    pass(match, 5);
    expect(match.observe(0)).toMatchObject({ status: 'defused', secondsLeft: 0 });
  });

  test('asks a bot once a second and after a verdict', () => {
    const match = hardGame();
    pass(match, 0.3);
    type(match, 'x');
    const asked = [];
    for (; match.ticks <= 60; match.tick()) if (match.waitingOn().length) asked.push(match.ticks);
    expect(asked).toEqual([10, 20, 30, 40, 50, 53, 60]);
  });
});

describe('the board', () => {
  test('draws types, work times, gaps and passwords as the table says', () => {
    const setup = setupOf('hard');
    const draws = Array.from({ length: 4000 }, (_, seed) =>
      drawArrival(setup, { random: new Random(`${seed}`).save(), appeared: 0 }),
    );
    const span = (values) => [Math.min(...values), Math.max(...values)];
    const faces = (type) => draws.map(({ face }) => face).filter((face) => face.type === type);
    expect(span(draws.map(({ workTicks }) => workTicks))).toEqual([90, 290]);
    expect(span(draws.map(({ gapTicks }) => gapTicks))).toEqual([105, 175]);
    expect(span(faces('password').map(({ letters }) => letters.length))).toEqual([8, 9]);
    expect(faces('button').length / draws.length).toBeCloseTo(0.2, 1);
    expect(faces('wires').length / draws.length).toBeCloseTo(0.4, 1);
  });

  test('adds modules as time passes, but none beyond those needed', () => {
    const match = hardGame({ gapSpread: 0 });
    const counts = [13.9, 0.1, 190].map((seconds) => {
      pass(match, seconds);
      return match.observe(0).modules.length;
    });
    expect(counts).toEqual([5, 6, 15]);
  });

  test('adds one at once when none is pending, and it is the one that would have come', () => {
    const [busy, idle] = [hardGame({ modulesAtStart: 1 }), hardGame({ modulesAtStart: 1 })];
    type(busy, 'x');
    busy.tick();
    pass(idle, 18);
    expect(moduleOf(busy, 2).face).toEqual(moduleOf(idle, 2).face);
  });

  test.each([
    [2, 20],
    [8, 10],
  ])('with %i modules keeps a defused one for %i s', (modulesAtStart, seconds) => {
    const match = hardGame({ modulesAtStart });
    type(match, answerOf(match, 1));
    pass(match, 5 + seconds - 0.1);
    expect(moduleOf(match, 1).status).toBe('defused');
    match.tick();
    expect(moduleOf(match, 1)).toBeUndefined();
  });
});

describe('untrusted input', () => {
  test.each([
    [{ benches: 0 }, 'benches'],
    [{ shares: { wires: 0, button: 0, password: 0 } }, 'add up to nothing'],
    [{ workSeconds: { min: 9, max: 3 } }, 'min is above max'],
    [{ modulesAtStart: 16 }, 'more modules than it needs'],
    [{ rules: {} }, 'rules.button'],
  ])('a set-up with %j is refused', (changes, cause) => {
    expect(() => bomb.parseSetup(setupOf('hard', changes))).toThrow(cause);
  });

  test.each([
    { instruction: 'p'.repeat(33) },
    { instruction: '\x1b[2J' },
    { instruction: 'p', tedax: 1.5 },
    { instruction: 'p', modul: 1 },
  ])('an action with %j is refused', (fields) => {
    expect(() => bomb.parseAction({ type: 'send', ...fields })).toThrow(
      pattern('data.invalidAt', { what: 'Bomb action' }),
    );
  });

  test('the longest rule seed can be stored, even if lower case lengthens it', () => {
    const setup = bomb.setup(requestFor(bomb, { options: { rules: 'İ'.repeat(40) } }));
    expect(bomb.parseSetup(setup)).toEqual(setup);
  });

  test('null stands for a part left out', () => {
    const action = bomb.parseAction({ type: 'send', bench: null, instruction: 'p' });
    expect(action).toEqual({ type: 'send', instruction: 'p' });
  });
});
