import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { parseReplay, toReplay, verifyReplay } from '../../../../engine/replay.ts';
import { OF_KIND } from '../../questions/kinds/kinds.fixture.ts';
import { reportOf } from '../../report/report.ts';
import { quiz } from '../game.ts';
import { partyRoom } from '../room.ts';
import { classOf, lineUp, party } from './party.fixture.ts';
import { dealtPawn, PAWNS, partsOf } from './pawns.ts';
import { MOST_PICKS } from './picks.ts';

const CHASE = { scoring: 'chase' };

function withRolls(rolls, names, options = CHASE) {
  const game = lineUp(names, { ...options, questions: rolls.length });
  game.match.state.rolls = rolls;
  return game;
}

test('the default set-up has none of the new rules', () => {
  const { setup } = lineUp(['Ada']).match;
  expect(['chase', 'teams', 'lineUp'].filter((key) => key in setup)).toEqual([]);
});

test('a right answer moves by the roll, its streak and its gap, and a wrong one by 1', () => {
  const { play, each, next, match } = withRolls([6, 3, 1, 2, 5], ['Ada', 'Bo']);
  const squares = [
    [true, false],
    [true, undefined],
    [true, true],
    [true, false],
  ].map((rights) => play(...rights) && each('square'));
  expect(squares).toEqual([
    [8, 1],
    [8 + 5 + 1, 2],
    [14 + 3 + 2, 2 + 3 + 3],
    [19 + 4 + 2, 9],
  ]);
  expect(each('streak')).toEqual([4, 0]);
  next();
  expect(match.observe(1)).toMatchObject({ me: { catchUp: 3 }, stakes: { right: 19, wrong: 10 } });
});

test('the die changes the order in a chase, and never in a steady game', () => {
  const placesAfter = (rolls, options) => {
    const { play, each } = withRolls(rolls, ['Ada', 'Bo'], options);
    play(true, false);
    play(false, true);
    expect(each('right')).toEqual([1, 1]);
    return each('place');
  };
  expect([placesAfter([6, 1]), placesAfter([1, 6])]).toEqual([
    [1, 2],
    [2, 1],
  ]);
  expect(placesAfter([6, 1], {})).toEqual(placesAfter([1, 6], {}));
});

test('a miss never pays, and only a faultless chase ends on the last square', () => {
  const plans = fc.array(fc.boolean(), { minLength: 6, maxLength: 6 });
  const check = (seed, plan, other) => {
    const { play, each, view } = lineUp(classOf(3), { ...CHASE, questions: 6 }, seed);
    const worse = plan.map((right, turn) => right && other[turn]);
    for (const turn of plan.keys()) play(true, plan[turn], worse[turn]);
    const [faultless, better, lesser] = each('square');
    expect(faultless).toBe(view().goal);
    expect(better < faultless).toBe(plan.includes(false));
    expect(lesser).toBeLessThanOrEqual(better);
  };
  fc.assert(fc.property(fc.string(), plans, plans, check), { seed: 1, numRuns: 60 });
});

/** Games of 10 questions among 24 players, who know from 30% to 90% of the answers. */
function simulate(options, games = 150) {
  const random = new Random('class');
  const knowledge = classOf(24).map((_, seat) => 0.3 + (0.6 * seat) / 23);
  return Array.from({ length: games }, (_, game) => {
    const { play, view } = lineUp(classOf(24), options, `game ${game}`);
    for (let turn = 0; turn < 10; turn++) play(...knowledge.map((share) => random.chance(share)));
    return view().players;
  });
}

test('knowing more wins a chase, though one more right answer does not always', () => {
  const games = simulate(CHASE);
  const shareAhead = (more) => {
    const pairs = games.flatMap((players) =>
      players.flatMap((one) =>
        players
          .filter((other) => one.right - other.right === more)
          .map((other) => one.square > other.square),
      ),
    );
    return pairs.filter(Boolean).length / pairs.length;
  };
  const winnersKnewMost = games.filter((players) => {
    const most = Math.max(...players.map(({ right }) => right));
    return players.every(({ place, right }) => place !== 1 || right === most);
  });
  const figures = [1, 2, 3].map(shareAhead).concat(winnersKnewMost.length / games.length);
  // docs/reference/quiz.md gives these.
  expect(figures.map((share) => Math.round(100 * share))).toEqual([86, 98, 100, 93]);
});

test('the report counts the same answers whatever the scoring and the teams', () => {
  const replies = [{}, CHASE, { ...CHASE, teams: 2 }].map((options) => {
    const { play } = lineUp(classOf(3), options);
    play(true, false, undefined);
    return reportOf(play(false, true, true)).questions.map((asked) => asked.replies);
  });
  expect(replies).toEqual([replies[0], replies[0], replies[0]]);
});

test('a skipped question breaks no streak, and the board still fits a faultless game', () => {
  const { play, next, host, each, view } = lineUp(['Ada'], { ...CHASE, questions: 4 });
  play(true);
  next();
  host('skip');
  play(true);
  play(true);
  expect([each('streak'), each('square')]).toEqual([[3], [view().goal]]);
});

test("the host's verdict gives what a right answer would have, and can be taken back", () => {
  const questions = [1, 2, 3].map((n) => ({ ...OF_KIND.text, text: `City ${n}?` }));
  const [key] = OF_KIND.text.choices;
  const played = (last) => {
    const game = lineUp(classOf(3), { ...CHASE, teams: 2 }, 'a', questions);
    for (const texts of [
      [key, 'no', key],
      [key, key, 'no'],
      ['no', last, key],
    ]) {
      game.next();
      for (const [seat, text] of texts.entries()) game.match.act(seat, { type: 'answer', text });
    }
    return game;
  };
  const standings = ({ view }) => structuredClone([view().players, view().teams]);
  const game = played('Sampa');
  const before = standings(game);
  game.house({ type: 'accept', text: 'Sampa' });
  expect(standings(game)).toEqual(standings(played(key)));
  game.house({ type: 'retract', text: 'Sampa' });
  expect(standings(game)).toEqual(before);
});

test('whoever comes late or comes back stands with the silent, and it all replays', () => {
  const { play, house, each, match, request } = lineUp(classOf(3), CHASE);
  match.act(0, { type: 'pawn', pawn: 9 });
  play(true, undefined, undefined);
  house(partyRoom.leave(2));
  play(true, undefined);
  house(partyRoom.rejoin(2));
  house(partyRoom.arrive(3, 'Late'));
  expect(each('square').slice(1)).toEqual([2, 2, 2]);
  const replay = parseReplay(JSON.stringify(toReplay(match, request.options)));
  expect(verifyReplay(quiz, replay).match.state).toEqual(match.state);
});

test('a line-up waits for the host, or 20 seconds where a timer moves on', () => {
  const games = [lineUp(['Ada'], CHASE), lineUp(['Ada'], { ...CHASE, moveOn: 'timer' })];
  const waiting = (ticks) => games.map(({ tick, view }) => tick(ticks) ?? view().isLiningUp);
  expect(waiting(199)).toEqual([true, true]);
  expect(waiting(1)).toEqual([true, undefined]);
});

test('dealt pawns are all different, and neighbours differ in shape and in colour', () => {
  const pawns = Array.from({ length: PAWNS }, (_, seat) => dealtPawn(seat));
  expect(new Set(pawns).size).toBe(PAWNS);
  const eight = pawns.slice(0, 8).map(partsOf);
  expect(new Set(eight.map(({ shape }) => shape)).size).toBe(8);
  expect(new Set(eight.map(({ colour }) => colour)).size).toBe(8);
});

test('a pawn is changed in any wait, but not without end', () => {
  const { match, answer, each } = party(['Ada', 'Bo']);
  const pick = (pawn) => match.act(0, quiz.parseAction({ type: 'pawn', pawn }))?.id;
  expect(pick(5)).toBe('quiz.refusal.noPick');
  answer(0, true);
  for (let picks = 0; picks < MOST_PICKS; picks++) expect(pick(picks % 7)).toBeUndefined();
  expect(pick(63)).toBe('quiz.refusal.noPick');
  expect(each('pawn')).toEqual([(MOST_PICKS - 1) % 7, undefined]);
  expect(() => pick(64)).toThrow();
});
