import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkConformance } from '../../../../engine/conformance.ts';
import { HOUSE } from '../../../../engine/game.ts';
import { randomState } from '../../../../engine/random.ts';
import { quiz } from '../game.ts';
import { question, startQuiz } from '../quiz.fixture.ts';

const HUMANS = { opponent: 'human' };
const CONTINUE = { type: 'continue' };

function scrambleSecrets(state, random) {
  state.random = randomState(String(random.below(1e6)));
  if (state.phase !== 'question') return;
  const { choices, correct } = state.question;
  state.question.correct = [(correct[0] + 1) % choices.length];
  state.question.explanation = 'Something else.';
}

test.each(['computer', 'human'])('conforms against a %s opponent', async (opponent) => {
  const options = { opponent, pace: 'brisk' };
  expect(await checkConformance(quiz, { options, scrambleSecrets })).toEqual([]);
});

test('players alternate, move by roll + 2 or roll - 1, and win at 20', () => {
  const rights = fc.infiniteStream(fc.boolean());
  const endings = new Set();
  const play = (seed, stream) => {
    const { match, until, answer, view } = startQuiz({ options: HUMANS, seed });
    const squares = [0, 0];
    let seat = 1;
    while (squares[seat] < 20) {
      seat = 1 - seat;
      const { phase, roll, active } = until('question', 'finish');
      expect(active).toBe(seat);
      expect([1, 2, 3, 4, 5, 6]).toContain(roll);
      squares[seat] += roll;
      expect(phase).toBe(squares[seat] >= 20 ? 'finish' : 'question');
      if (phase === 'question') {
        const right = stream.next().value;
        answer(right);
        squares[seat] += right ? 2 : -1;
      }
      expect(view().players[seat].square).toBe(Math.min(20, squares[seat]));
    }
    endings.add(view().phase);
    until('over');
    const results = squares.map((at, who) => ({ won: who === seat, score: Math.min(20, at) }));
    expect(match.results()).toEqual(results);
  };
  fc.assert(fc.property(fc.string(), rights, play), { seed: 1, numRuns: 40 });
  expect([...endings].sort()).toEqual(['finish', 'reveal']);
});

describe('time', () => {
  test.each([
    [{}, {}, 300],
    [{ seconds: 10 }, {}, 100],
    [{ seconds: 10 }, { seconds: 7 }, 70],
  ])('silence is wrong: options %o, question %o, %i ticks', (options, own, ticks) => {
    const { until, tick, view, match } = startQuiz({ options, questions: [question(1, own)] });
    const { roll } = until('question');
    tick(ticks - 1);
    expect(match.waitingOn()).toEqual([0]);
    tick();
    expect(match.waitingOn()).toEqual([]);
    expect(view().reveal).toMatchObject({ choice: null, right: false });
    expect(view().players[0].square).toBe(roll - 1);
  });

  test('a longer explanation stays longer, and a player may move on sooner', () => {
    const [short, long] = ['Yes.', 'word '.repeat(40)].map((explanation) => {
      const { until, answer, view, match } = startQuiz({
        questions: [question(1, { explanation })],
      });
      until('question');
      answer(true);
      const { ticksLeft } = view();
      match.act(0, CONTINUE);
      expect(view()).toMatchObject({ phase: 'roll', active: 1, roll: null, reveal: null });
      return ticksLeft;
    });
    expect(long - short).toBeGreaterThan(90);
  });

  test('the pauses of the set-up are kept to, however long the explanation', () => {
    const pauses = { roll: 2, think: 0, reveal: 10, reading: 0 };
    const { until, answer, tick, view } = startQuiz({ options: HUMANS, setup: { pauses } });
    until('question');
    answer(true);
    tick(11);
    expect(view().phase).toBe('roll');
    tick();
    expect(view()).toMatchObject({ phase: 'question', active: 1 });
  });
});

test('refuses what is out of turn, out of range or not for a player', () => {
  const { match, until } = startQuiz({ options: HUMANS });
  const answer = (choice) => ({ type: 'answer', choice });
  expect(match.act(0, answer(0))).toMatchObject({ id: 'quiz.refusal.noQuestion' });
  expect(match.act(0, CONTINUE)).toMatchObject({ id: 'quiz.refusal.wait' });
  until('question');
  expect(match.act(1, answer(0))).toMatchObject({ id: 'quiz.refusal.notYours' });
  expect(match.act(0, answer(4))).toMatchObject({
    id: 'quiz.refusal.noChoice',
    values: { letter: 'E' },
  });
  expect(match.act(1, CONTINUE)).toMatchObject({ id: 'quiz.refusal.answerFirst' });
  expect(match.act(0, { type: 'forfeit', seat: 1 })).toMatchObject({
    id: 'quiz.refusal.onlyHouse',
  });
  expect(match.act(0, { type: 'deal', question: question(1) })).toMatchObject({
    id: 'quiz.refusal.onlyHouse',
  });
  expect(match.act(HOUSE, { type: 'deal', question: question(1) })).toMatchObject({
    id: 'quiz.refusal.notDue',
  });
  expect(match.act(HOUSE, { type: 'pause' })).toMatchObject({ id: 'quiz.refusal.notForHouse' });
  expect(match.act(0, answer(0))).toBeUndefined();
  expect(match.act(0, answer(1))).toMatchObject({ id: 'quiz.refusal.noQuestion' });
});

test('any right choice scores', () => {
  const { until, answer, view } = startQuiz({
    questions: [question(1, { correct: [0, 1, 2, 3] })],
  });
  until('question');
  answer(false);
  expect(view().reveal.right).toBe(true);
});

describe('the simulated opponent', () => {
  test.each([
    [0, 0, 0],
    [70, 0.63, 0.77],
    [100, 1, 1],
  ])('at %i percent answers right from %f to %f of the time', (accuracy, least, most) => {
    const total = { right: 0, asked: 0 };
    for (let seed = 0; seed < 100; seed++) {
      const options = { accuracy, seconds: 5, pace: 'brisk' };
      const { right, asked } = startQuiz({ options, seed: `${seed}` }).until('over').players[1];
      total.right += right;
      total.asked += asked;
    }
    expect(total.right / total.asked).toBeGreaterThanOrEqual(least);
    expect(total.right / total.asked).toBeLessThanOrEqual(most);
  });

  test('takes no seat, and can be hurried but not answered for', () => {
    const { match, until, answer, view } = startQuiz();
    until('question');
    answer(true);
    until('question');
    expect([match.seats, match.waitingOn()]).toEqual([[0], []]);
    expect(answer(false)).toMatchObject({ id: 'quiz.refusal.noSeat' });
    match.act(0, CONTINUE);
    expect(view().reveal.choice).not.toBeNull();
  });
});

describe('leaving', () => {
  test('forfeits the game', () => {
    const { match, until, view } = startQuiz({ options: HUMANS });
    until('question');
    match.act(HOUSE, { type: 'forfeit', seat: 0 });
    expect(view()).toMatchObject({ phase: 'over', winner: 1, forfeited: 0, reveal: null });
  });

  test('does not undo a winning move', () => {
    const { match, view, tick } = startQuiz({ options: { ...HUMANS, seconds: 5 } });
    while (view().winner === null) tick();
    const { winner } = view();
    expect(match.act(HOUSE, { type: 'forfeit', seat: winner })).toBeUndefined();
    expect(view()).toMatchObject({ phase: 'over', winner, forfeited: null });
  });
});

test('the set-up holds plain names and no question', () => {
  const { setup } = startQuiz({ options: { name: ' A\x1bda ', opponentName: ' ' } }).match;
  expect(setup.players.map(({ name }) => name)).toEqual(['Ada', 'Computer']);
  expect(JSON.stringify(setup)).not.toContain('Riddle');
  expect(() => quiz.parseSetup({ ...setup, goal: 1e9 })).toThrow('goal');
});
