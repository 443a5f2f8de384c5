import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pattern } from '../../../../../test/support/words.ts';
import { HOUSE } from '../../../../engine/game.ts';
import { parseReplay, toReplay, verifyReplay } from '../../../../engine/replay.ts';
import { reportOf } from '../../report/report.ts';
import { quiz } from '../game.ts';
import { QUESTIONS } from '../quiz.fixture.ts';
import { partyRoom } from '../room.ts';

import { party } from './party.fixture.ts';

test('all move by one roll, and only a faultless game reaches the last square', () => {
  const rights = fc.array(fc.boolean(), { minLength: 1, maxLength: 12 });
  const play = (seed, plan) => {
    const { view, next, answer, each } = party(['Ace', 'Bo'], { questions: plan.length }, seed);
    let square = 0;
    for (const right of plan) {
      square += view().roll + (right ? 2 : -1);
      answer(0, true);
      answer(1, right);
      next();
    }
    expect(view().phase).toBe('podium');
    expect(each('square')).toEqual([view().goal, square]);
    expect(square === view().goal).toBe(plan.every(Boolean));
  };
  fc.assert(fc.property(fc.string(), rights, play), { seed: 1, numRuns: 30 });
});

test('speed breaks ties, and never beats a right answer', () => {
  const { tick, answer, each, view } = party(['Guess', 'Quick', 'Slow', 'Twin']);
  answer(0, false);
  tick(5);
  answer(1, true);
  tick(200);
  answer(2, true);
  answer(3, true);
  expect(each('place')).toEqual([4, 1, 2, 2]);
  expect(view().history[0].answers.map(({ ms }) => ms)).toEqual([0, 500, 20_500, 20_500]);
});

test('the first answer stands, and a stale one misses the next question', () => {
  const { match, answer, host, next, each } = party(['Ada', 'Bo']);
  answer(0, false);
  expect(answer(0, true)).toMatchObject({ id: 'quiz.refusal.answered' });
  host('close');
  expect(each('right')).toEqual([0, 0]);
  next();
  expect(match.act(1, { type: 'answer', choice: 0, turn: 1 })).toMatchObject({
    id: 'quiz.refusal.closed',
  });
});

test('only the host moves on, and an answer waits for them unless a timer is chosen', () => {
  const [waiting, timed] = [party(['Ada']), party(['Ada'], { moveOn: 'timer' })];
  for (const { match, answer, tick } of [waiting, timed]) {
    answer(0, true);
    expect(match.act(0, { type: 'continue' })).toMatchObject({ id: 'quiz.refusal.onlyHost' });
    tick(100);
  }
  expect([waiting.view().turn, timed.view().turn]).toEqual([1, 2]);
  expect(() => partyRoom.command({ type: 'forfeit', seat: 0 })).toThrow(
    pattern('data.invalidAt', { place: 'type' }),
  );
});

test('a pause stops the clock and holds back the key, but loses no answer', () => {
  const { host, tick, answer, view } = party(['Ada']);
  host('pause');
  tick(1000);
  answer(0, true);
  expect(view()).toMatchObject({ phase: 'question', secondsLeft: 30, answered: 1, history: [] });
  host('resume');
  expect(view().leaders[0].right).toBe(1);
});

test('a skipped question moves nobody and shortens the board', () => {
  const { host, answer, view, each, next } = party(['Ada', 'Bo'], { questions: 2 });
  answer(0, true);
  host('skip');
  expect(each('square')).toEqual([0, 0]);
  next();
  answer(0, true);
  host('close');
  expect(each('square')[0]).toBe(view().goal);
  expect(view().history.map(({ skipped }) => skipped)).toEqual([true, false]);
});

test('a latecomer starts level with the silent, a leaver is not waited for, and it replays', () => {
  const { match, request, host, next, answer, each, view } = party(['Ada', 'Bo']);
  host('close');
  next();
  match.act(HOUSE, partyRoom.arrive(2, 'Cy'));
  expect(new Set(each('square')).size).toBe(1);
  answer(0, false);
  answer(2, true);
  match.act(HOUSE, partyRoom.leave(1));
  expect(each('place')).toEqual([2, null, 1]);
  expect(view().history.map(({ answers }) => answers.length)).toEqual([2, 3]);
  const replay = parseReplay(JSON.stringify(toReplay(match, request.options)));
  expect(verifyReplay(quiz, replay).match.state).toEqual(match.state);
});

test("among 200, a player's view is small and ignores the others' answers", () => {
  const names = Array.from({ length: 200 }, (_, seat) => `Player ${seat}`);
  const { match, answer, tick, view } = party(names);
  const before = JSON.stringify(match.observe(199));
  for (let seat = 0; seat < 199; seat++) answer(seat, seat % 2 === 0);
  tick(9);
  expect(JSON.stringify(match.observe(199))).toBe(before);
  expect(view().answered).toBe(199);
  answer(199, true);
  expect(JSON.stringify(match.observe(199)).length).toBeLessThan(1200);
  expect(match.observe('spectator').history).toBeNull();
});

test('a host who plays has the closed questions for the report, and no key to the open one', () => {
  const { match, answer, next } = party(['Host', 'Bo']);
  answer(0, true);
  answer(1, false);
  next();
  const view = partyRoom.hostView(match.state, 0);
  expect(view).toMatchObject({ me: { name: 'Host' }, phase: 'question', reveal: null });
  expect(view.question).not.toHaveProperty('correct');
  expect(reportOf(view).questions.map(({ replies }) => replies.length)).toEqual([2]);
});

test('alone, rivals answer by their accuracy, and a short bank makes a short game', () => {
  const { match, answer, each } = party(undefined, { rivals: 2, accuracy: 100, questions: 50 });
  answer(0, false);
  expect(each('right')).toEqual([0, 1, 1]);
  expect(match.observe(0)).toMatchObject({ questions: QUESTIONS.length, history: [{ turn: 1 }] });
});
