import { expect, test } from 'vitest';
import { words } from '../../../../../test/support/words.ts';
import { HOUSE } from '../../../../engine/game.ts';
import { english } from '../../../../engine/messages.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import { OF_KIND } from '../../questions/kinds/kinds.fixture.ts';
import { reports } from '../../report/index.ts';
import { assets } from '../assets.ts';
import { question, startQuiz } from '../quiz.fixture.ts';
import { hostView } from './view.ts';

const picture = (hash, part) => ({ hash: hash.repeat(16), alt: '', in: part });
const PICTURED = question(1, { pictures: [picture('a', 'text'), picture('b', 'explanation')] });
const SIX_KINDS = [PICTURED, ...Object.values(OF_KIND)];
const NEXT = { type: 'next' };

function start(options = {}, questions = SIX_KINDS) {
  const { match, tick } = startQuiz({
    options: { mode: 'self-paced', order: 'file', shuffle: false, ...options },
    questions,
    setup: { inRoom: true, names: ['Ana', 'Bo'] },
  });
  tick();
  const rightly = (index) => {
    const asked = match.state.questions[index];
    return { type: 'answer', ...kindOf(asked).rightAnswer(asked) };
  };
  return { match, rightly };
}

/** Ana's view after each step of a faultless game, and at the close. */
function viewsOf(keys) {
  const { match, rightly } = start({ reveal: keys });
  const views = [];
  const step = (seat, action) => {
    expect(match.act(seat, action)).toBeUndefined();
    views.push(structuredClone(match.observe(0)));
  };
  for (const index of SIX_KINDS.keys())
    for (const action of [NEXT, rightly(index)]) step(0, action);
  step(0, NEXT);
  step(HOUSE, { type: 'finish' });
  return views;
}

const holdsKey = (view) =>
  /"correct"|"right"|Because|Sao Paulo|tolerance/.test(JSON.stringify(view));

test.each([
  ['at-once', 1],
  ['at-end', 12],
  ['at-close', 13],
])('with keys %s, the first key or mark comes at step %i', (keys, step) => {
  const views = viewsOf(keys);
  expect(views.findIndex(holdsKey)).toBe(step);
  expect(views.findIndex((view) => assets.namedBy(view).includes('b'.repeat(16)))).toBe(step);
  expect(assets.namedBy(views[0])).toEqual(['a'.repeat(16)]);
  expect(views.at(-1).marks).toEqual(Array(6).fill('right'));
});

test('a key shown at once is only that of the question just closed', () => {
  const open = viewsOf('at-once').filter(({ phase }) => phase === 'question');
  expect(open.map((view) => holdsKey({ ...view, marks: [] }))).toEqual(Array(6).fill(false));
});

test('an action that comes twice does not reach the next question', () => {
  const { match } = start();
  const actions = [
    { type: 'next', turn: 0 },
    { type: 'answer', choice: 0, turn: 1 },
    { type: 'next', turn: 1 },
  ];
  for (const action of actions) match.act(0, action);
  const refusals = actions.map((action) => english(match.act(0, action)));
  expect(refusals).toEqual(Array(3).fill(words('quiz.refusal.closed')));
  expect([match.observe(0).turn, match.observe(1).turn]).toEqual([2, 0]);
});

test('a timer runs from when each pupil opens the question, and a late answer counts as none', () => {
  const { match, rightly } = start({ timer: true, seconds: 10 });
  match.act(0, NEXT, 1000);
  match.act(1, NEXT, 5000);
  expect(match.observe(1).time).toEqual({ from: 5000, to: 15_000 });
  for (const seat of [0, 1]) match.act(seat, rightly(0), 14_000);
  expect([0, 1].map((seat) => match.observe(seat).marks)).toEqual([['silent'], ['right']]);
});

test('without a timer a question waits for ever, even one that brings its own time', () => {
  const { match, rightly } = start({}, [question(1, { seconds: 5 })]);
  match.act(0, NEXT);
  expect(english(match.act(0, { type: 'timeout' }))).toBe(words('quiz.refusal.stillOpen'));
  match.act(0, rightly(0), 9e8);
  expect(match.results()[0]).toEqual({ won: true, score: 1 });
});

test('an accepted answer counts for all who give it, then or later, until it is taken back', () => {
  const { match } = start({}, [OF_KIND.text, question(1)]);
  const type = (seat, text) => {
    match.act(seat, NEXT);
    match.act(seat, { type: 'answer', text });
  };
  const judge = (type, text, turn = 1) => match.act(HOUSE, { type, text, turn })?.id;
  const marks = () => [0, 1, 2].flatMap((seat) => match.observe(seat).marks);
  const stamp = () => reports.draft(hostView(match.state, 'spectator')).stamp;
  type(0, 'Sampa');
  const before = stamp();
  expect(judge('accept', 'sampa')).toBeUndefined();
  expect(stamp()).not.toBe(before);
  type(1, 'SAMPA ');
  expect(marks()).toEqual(['right', 'right']);
  judge('retract', 'Sampa');
  match.act(HOUSE, { type: 'join', seat: 2, name: 'Cy' });
  type(2, 'Sampa');
  expect(marks()).toEqual(['wrong', 'wrong', 'wrong']);

  expect(judge('retract', 'Sao Paulo')).toBe('quiz.refusal.rightByBank');
  const strays = [judge('accept', 'Rio'), judge('accept', 'Sampa', 2), judge('accept', 'Sampa', 9)];
  expect(strays).toEqual(Array(3).fill('quiz.refusal.nobodyTyped'));
  expect(match.act(0, { type: 'accept', text: 'Sampa', turn: 1 }).id).toBe('quiz.refusal.onlyHost');
});

test('the report leaves a question blank until the close, and then counts it', () => {
  const { match, rightly } = start({}, [question(1), question(2)]);
  match.act(1, NEXT, 1000);
  match.act(1, rightly(0), 3500);
  match.act(HOUSE, { type: 'join', seat: 2, name: 'Rude' });
  match.act(HOUSE, { type: 'forfeit', seat: 2 });
  const draft = () => reports.draft(hostView(match.state, 'spectator'));
  const replies = () =>
    draft()
      .make()
      .questions.map((one) => one.replies);
  const answer = { choice: 1, right: true, ms: 2500 };
  expect(replies()).toEqual([
    ['absent', answer],
    ['absent', 'absent'],
  ]);
  const { stamp } = draft();
  match.act(HOUSE, { type: 'finish' });
  expect(replies()).toEqual([
    ['silent', answer],
    ['silent', 'silent'],
  ]);
  expect(draft().stamp).not.toBe(stamp);
  expect(draft().seats).toEqual([0, 1]);
  expect(draft().make().players).toEqual([
    { name: 'Ana', place: 2, square: 0 },
    { name: 'Bo', place: 1, square: 1 },
  ]);
  expect(reports.draft(match.observe(1))).toBeUndefined();
});
