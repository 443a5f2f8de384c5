import { describe, expect, test } from 'vitest';
import { pattern, words } from '../../../../../test/support/words.ts';
import { requestFor, startMatch } from '../../../../engine/headless.ts';
import { Match } from '../../../../engine/match.ts';
import { Random } from '../../../../engine/random.ts';
import { humanPlayer } from '../../bots/index.ts';
import { answerOf, moduleOf, pass, play, start, type } from '../game.fixture.ts';
import { bomb } from '../game.ts';
import { CHALLENGES } from './challenges.ts';
import { COUNTED_NAMES } from './levels.ts';

const FIVE_SECONDS = { workSeconds: { min: 5, max: 5 } };
const EVERY_SETUP = [
  ...bomb.options.modes.map(({ value: mode }) => ({ mode, difficulty: 'hard' })),
  ...CHALLENGES.map(({ name }) => ({ mode: 'challenge', challenge: name })),
];
const dispatcher = () => bomb.bots[0].create();

describe.each(EVERY_SETUP)('%j', (options) => {
  test('is won by the dispatcher under other rules, and its set-up can be stored', () => {
    const match = play(start({ ...options, rules: 'other' }), dispatcher());
    expect(match.results()[0].won).toBe(true);
    expect(bomb.parseSetup(JSON.parse(JSON.stringify(match.setup)))).toEqual(match.setup);
  });

  test('frees every tedax after any commands', () => {
    const lasting = { clockSeconds: null, fatalError: undefined, endless: undefined };
    const match = start(options, { ...lasting, modulesToWin: 20 });
    const guesser = bomb.bots.at(-1).create(new Random(JSON.stringify(options)));
    for (let second = 0; second < 40; second++) {
      for (let count = 0; count < 3; count++) match.act(0, guesser.decide(match.observe(0)).action);
      pass(match, 1);
    }
    expect(match.log.length).toBeGreaterThan(1);
    const isBusy = () => match.state.tedax.some(({ status }) => status !== 'free');
    while (isBusy() && match.ticks < 5000 && !match.isOver) match.tick();
    expect(isBusy()).toBe(false);
  });
});

test('a specialist takes half the time, and anyone else half as long again', () => {
  const match = start({ mode: 'specialists', difficulty: 'hard' }, FIVE_SECONDS);
  const { tedax, modules } = match.observe(0);
  expect(tedax.flatMap(({ strengths }) => strengths).sort()).toEqual(COUNTED_NAMES.toSorted());
  const knows = (id) => (one) => one.strengths.includes(modules[id - 1].face.type);
  const quick = tedax.find(knows(1));
  const slow = tedax.find((one) => one !== quick && !knows(2)(one));
  type(match, `T${quick.id}M1:x`);
  type(match, `T${slow.id}M2:x`);
  const times = [quick, slow].map(({ id }) => match.observe(0).tedax[id - 1].secondsLeft);
  expect(times).toEqual([2.5, 7.5]);
});

describe('survival', () => {
  test('adds seconds for a defusal, and ends at the third error', () => {
    const match = start({ mode: 'survival' }, FIVE_SECONDS);
    type(match, `:${answerOf(match, 1)}`);
    pass(match, 5);
    const { clockSeconds, endless } = match.setup;
    expect(match.observe(0).secondsLeft).toBe(clockSeconds - 5 + endless.bonusSeconds);
    for (let error = 0; error < 3; error++) {
      expect(type(match, 'x')).toBeUndefined();
      pass(match, 5);
    }
    expect(match.observe(0).debrief.outcome.ending).toBe('errors');
  });

  test('brings modules ever faster, until the board overflows', () => {
    const match = start({ mode: 'survival' }, { clockSeconds: 600, gapSpread: 0 });
    const arrivals = [];
    match.listen(({ type }) => type === 'module' && arrivals.push(match.ticks));
    pass(match, 600);
    expect(arrivals.at(-1) - arrivals.at(-2)).toBeLessThan(0.8 * (arrivals[1] - arrivals[0]));
    expect(match.observe(0).modules).toHaveLength(11);
    expect(match.observe(0).debrief.outcome.ending).toBe('overflow');
  });
});

test('the valve bursts if it is left, never counts, and comes back', () => {
  const match = start({ mode: 'custom', valve: true, clock: 600, gap: 600 });
  const { restSeconds, patienceSeconds, workSeconds } = match.setup.recurring;
  pass(match, restSeconds + patienceSeconds);
  expect(match.state.mistakes).toMatchObject([{ module: 3, type: 'valve', sent: null }]);
  type(match, `M3:${answerOf(match, 3)}`);
  pass(match, workSeconds + restSeconds);
  expect(match.observe(0)).toMatchObject({ defused: 0, errors: 1 });
  expect(moduleOf(match, 4).burstsIn).toBe(patienceSeconds);
});

describe('a challenge', () => {
  test.each(CHALLENGES)('$name gives gold to a brisk player on any seed', ({ name }) => {
    const outcomes = ['a', 'b'].map((seed) => {
      const player = humanPlayer(new Random(seed), { secondsPerCommand: 4, errorRate: 0 });
      const { debrief } = play(
        start({ mode: 'challenge', challenge: name }, {}, seed),
        player,
      ).observe(0);
      return [debrief.medal, debrief.outcome.seconds];
    });
    expect(outcomes[0][0]).toBe('gold');
    expect(outcomes[1]).toEqual(outcomes[0]);
  });

  test('with a hidden clock neither shows it nor counts down', () => {
    const match = start({ mode: 'challenge', challenge: 'blackout' });
    const heard = new Set();
    match.listen(({ type }) => heard.add(type));
    expect(match.observe(0)).toMatchObject({ secondsLeft: null, clockSeconds: null });
    pass(match, 200);
    expect([...heard]).toEqual(['module', 'explosion']);
    expect(match.observe(0).debrief.medal).toBeNull();
  });
});

test('training holds the chosen types, and explains an error until it is put right', () => {
  const match = start({ mode: 'training', types: 'Fuse, wires' });
  expect(match.observe(0)).toMatchObject({ types: ['wires', 'fuse'], secondsLeft: null });
  const answer = answerOf(match, 1);
  type(match, 'x');
  pass(match, 1);
  expect(match.observe(0).lesson).toMatchObject({ module: 1, sent: 'x', answer });
  type(match, `M1:${answerOf(match, 1)}`);
  pass(match, 1);
  expect(match.observe(0).lesson).toBeNull();
});

test.each([
  [
    { benches: 0 },
    words('option.notWhole', { label: words('bomb.option.benches'), min: 1, max: 4, typed: '"0"' }),
  ],
  [{ wiresShare: 0, buttonShare: 0, passwordShare: 0 }, words('bomb.custom.noShares')],
  [{ workMin: 12 }, words('bomb.custom.range', { what: 'work', min: 12, max: 11 })],
  [{ passwordMax: 1 }, words('bomb.custom.range', { what: 'password', min: 4, max: 1 })],
  [{ modulesAtStart: 7 }, words('bomb.custom.start', { modulesAtStart: 7, modulesToWin: 6 })],
  [{ clock: 17 }, words('bomb.custom.clock', { least: 18, clockSeconds: 17 })],
  [
    { mode: 'training', types: 'wires,keys' },
    pattern('name.unknown', { kind: words('bomb.moduleType'), typed: '"keys"' }),
  ],
])('the options %j are refused', (options, cause) => {
  expect(() => start({ mode: 'custom', ...options })).toThrow(cause);
});

test('a custom game starts from the numbers of its difficulty', () => {
  const { setup } = start({ mode: 'custom', difficulty: 'hard', tedax: 1, workMin: 1 });
  expect(setup).toMatchObject({ tedax: 1, benches: 3, workSeconds: { min: 1, max: 29 } });
});

test('in co-op only the coordinator acts, and each seat has its own half', () => {
  const request = requestFor(bomb, { options: { mode: 'coop', rules: 'ours' } });
  const match = startMatch(bomb, { ...request, names: ['Ada', 'Bo'] });
  const halves = [0, 1, 'spectator'].map((viewer) => {
    const { modules, context, rules, ruleSeed } = match.observe(viewer);
    return [modules.length > 0, context !== null, rules !== null, ruleSeed];
  });
  expect(halves).toEqual([
    [true, true, false, null],
    [false, false, true, 'ours'],
    [false, false, false, null],
  ]);
  expect(match.act(1, { type: 'send', instruction: 'p' })).toMatchObject({
    id: 'bomb.refusal.notCoordinator',
  });
});

test('the debrief has each wait, job and error, and the dispatcher on the same bomb', () => {
  const match = start({}, { ...FIVE_SECONDS, clockSeconds: 12 });
  const answer = answerOf(match, 1);
  type(match, 'T1M1:x');
  type(match, `T2M2:${answerOf(match, 2)}`);
  pass(match, 11);
  type(match, 'T1M1:x');
  expect(match.observe(0).debrief).toBeNull();
  pass(match, 1);
  const { tedax, benches, mistakes, dispatcher: trial } = match.observe(0).debrief;
  const brief = (spans) => spans.map((one) => `${one.activity} ${one.from}-${one.to}`).join();
  expect([...tedax, ...benches].map(brief)).toEqual([
    'working 0-5,working 11-12',
    'waiting 0-5,working 5-10',
    'working 0-5,working 5-10,working 11-12',
  ]);
  expect(mistakes).toMatchObject([{ at: 5, module: 1, sent: 'x', answer }]);
  const rival = play(new Match(bomb, match.setup, match.seed), dispatcher());
  expect(trial).toEqual(rival.observe(0).debrief.outcome);
  expect(trial.defused).toBe(2);
});
