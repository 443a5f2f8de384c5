import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../engine/geometry.ts';
import { botController, playOut, requestFor, startMatch } from '../../../engine/headless.ts';
import { Random } from '../../../engine/random.ts';
import { Simulator } from '../../../engine/simulator.ts';
import { matchIn } from './game.fixture.ts';
import { appman } from './game.ts';

const steer = (direction) => ({ type: 'steer', direction });

function simulate(match, seat, actions, seed = 'a') {
  const from = { seat, view: JSON.stringify(match.observe(seat)), ticks: match.ticks };
  return new Simulator(appman, match.setup, {}).play(from, actions, { seed, view: true });
}

function runToDecision(match) {
  do match.tick();
  while (!match.isOver && match.waitingOn().length === 0);
}

test.each(['arcade', 'classic'])('%s: all but the luck is rebuilt from the view', async (mode) => {
  const request = requestFor(appman, { seed: 'exact', options: { mode } });
  const match = startMatch(appman, request);
  const bot = botController(appman.bots[0], match);
  const withoutLuck = ({ setup, random, ghosts, ...rest }) => [
    rest,
    ghosts.map(({ roll, ...ghost }) => ghost),
  ];
  const stages = new Set();
  const decide = (view, seat) => {
    const imagined = appman.imagine(view, match.setup, new Random('a'));
    expect(withoutLuck(imagined)).toEqual(withoutLuck(match.state));
    for (const { stage } of imagined.ghosts) stages.add(stage);
    return bot.decide(view, seat);
  };
  await playOut(match, request, { decide }, { cap: 6000 });
  expect(stages.size).toBe(mode === 'arcade' ? 5 : 1);
});

test('a list ends where the real game does, if no luck is involved', async () => {
  const match = startMatch(appman, requestFor(appman, {}));
  runToDecision(match);
  const walk = [...'llllllllrrrr'].map((way) => steer(way === 'l' ? 'left' : 'right'));
  const { ticks } = match;
  const outcome = await simulate(match, 0, walk);
  for (const action of walk) {
    match.act(0, action);
    runToDecision(match);
  }
  expect(outcome.score).toBeGreaterThan(0);
  expect(outcome.view).toEqual(match.observe(0));
  expect(outcome).toMatchObject({ ...match.results()[0], ticks: match.ticks - ticks, seat: 0 });
});

test('simulating gives the same answers whatever the hidden state is', async () => {
  const action = fc.constantFrom('wait', ...DIRECTIONS.map(steer));
  const situation = fc.record({
    mode: fc.constantFrom('arcade', 'classic'),
    ghostSeats: fc.integer({ min: 0, max: 4 }),
    seed: fc.string(),
    cap: fc.integer({ min: 120, max: 500 }),
    actions: fc.array(action, { minLength: 20, maxLength: 60 }),
  });
  let compared = 0;
  const property = fc.asyncProperty(situation, async ({ seed, cap, actions, ...options }) => {
    const request = requestFor(appman, { seed, options });
    const match = startMatch(appman, request);
    await playOut(match, request, botController(appman.bots[1], match), { cap });
    runToDecision(match);
    const luck = new Random(`other/${seed}`);
    for (const seat of match.waitingOn()) {
      const twin = match.clone();
      twin.state.random = luck.save();
      for (const [index, mover] of [twin.state, ...twin.state.ghosts].entries()) {
        if (index > 0) mover.roll = luck.below(12);
        if (index !== seat) mover.wanted = { direction: luck.pick(DIRECTIONS), ticksLeft: 9 };
      }
      expect(await simulate(twin, seat, actions)).toEqual(await simulate(match, seat, actions));
      compared++;
    }
  });
  await fc.assert(property, { seed: 20, numRuns: 40 });
  expect(compared).toBeGreaterThan(25);
});

test("the bot's seed draws the ghosts' luck", async () => {
  const { match } = matchIn(['.......P', '.#.#.###', '..G..###', '.#.#.###', '.....###']);
  match.state.ghosts[0].frightened = true;
  const headings = new Set();
  for (let seed = 0; seed < 30; seed++) {
    headings.add((await simulate(match, 0, ['wait'], seed)).view.ghosts[0].heading);
  }
  expect(headings).toEqual(new Set(DIRECTIONS));
});

test('seats decide in turn, each with its own legal actions', async () => {
  const { match } = matchIn(['P..G.'], { ghostSeats: 1 });
  expect(appman.actions(match.observe(0))).toEqual([steer('right')]);
  expect(await simulate(match, 0, [steer('right')])).toMatchObject({
    ticks: 0,
    seat: 1,
    actions: [steer('left'), steer('right'), { type: 'release' }],
  });
  const { view } = await simulate(match, 0, [steer('right'), steer('right')]);
  expect([view.player.x, view.ghosts[0].x]).toEqual([1, 4]);
});

test('a list stops at the limit on ticks', async () => {
  const { match } = matchIn(['P.']);
  const outcome = await simulate(match, 0, new Array(10_005).fill('wait'));
  expect(outcome).toMatchObject({ ticks: 10_000, refused: { index: 10_000 } });
});
