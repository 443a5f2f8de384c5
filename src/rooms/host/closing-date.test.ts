import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  back,
  enter,
  names,
  open,
  pass,
  restart,
  room,
} from '../../../test/support/memory-room.ts';
import { words } from '../../../test/support/words.ts';
import { reports } from '../../games/quiz/report/index.ts';
import { bankOf, QUESTIONS } from '../../games/quiz/rules/quiz.fixture.ts';
import { DAY_MS, GRACE_MS } from '../protocol.ts';
import { CLOSED } from './reasons.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

let sent = 0;
const act = (pupil, action) => pupil.say({ type: 'act', n: ++sent, action });

function answerNext(pupil, choice) {
  act(pupil, { type: 'next' });
  act(pupil, { type: 'answer', choice });
}

/** Three questions whose key is B, open for five days. Ana has answered the first. */
async function homework(options = {}) {
  const given = { mode: 'self-paced', questions: 3, shuffle: false, ...options };
  await open('quiz', given, { bank: bankOf(QUESTIONS) });
  const teacher = enter('Teacher', { watch: true });
  teacher.say({ type: 'until', at: Date.now() + 5 * DAY_MS });
  teacher.say({ type: 'start' });
  const ana = enter('Ana');
  answerNext(ana, 1);
  await pass();
  return { teacher, ana };
}

test('a pupil carries on days later, though everyone left and the server was restarted', async () => {
  const { teacher, ana } = await homework();
  ana.say({ type: 'leave' });
  teacher.say({ type: 'leave' });
  await pass(DAY_MS);
  await restart(2 * DAY_MS);
  await pass(DAY_MS);
  const again = back(ana);
  answerNext(again, 0);
  await pass();
  expect([again.view.turn, again.view.marks]).toEqual([2, ['right', 'wrong']]);
  expect(names(again)).toEqual(['Teacher', 'Ana']);
});

test('an idle room writes nothing, and wakes only a few times an hour', async () => {
  const { teacher, ana } = await homework({ timer: true });
  act(ana, { type: 'next' });
  for (const person of [teacher, ana]) person.drop();
  await pass(GRACE_MS + 1000);
  const [recorded, timers] = [vi.spyOn(room.journal, 'record'), vi.spyOn(globalThis, 'setTimeout')];
  await pass(DAY_MS);
  const wakes = timers.mock.calls.length;
  // After `mockRestore`, another file's `restoreAllMocks` would put the fake timer back for good.
  vi.restoreAllMocks();
  expect(recorded).not.toHaveBeenCalled();
  expect(wakes).toBe(24 * 7);
});

test('the game ends on its date with no server running, and the report waits for 30 days', async () => {
  const { teacher, ana } = await homework({ reveal: 'at-close' });
  expect([ana.view.marks, ana.view.reveal]).toEqual([['sent'], null]);
  await restart(34 * DAY_MS);
  await pass();
  const [late, pupil] = [back(teacher), back(ana)];
  act(pupil, { type: 'next' });
  await pass();
  expect([pupil.view.marks, pupil.refusals]).toEqual([['right'], [words('match.over')]]);
  const { questions } = reports.draft(late.view).make();
  expect(questions.map(({ replies }) => replies)).toEqual([
    [{ choice: 1, right: true, ms: 0 }],
    ['silent'],
    ['silent'],
  ]);
  await pass(DAY_MS);
  expect(late.closed).toEqual(CLOSED.expired);
});

test('an answer after the date is refused, even if the timer slept through it', async () => {
  const { ana } = await homework();
  act(ana, { type: 'next' });
  vi.setSystemTime(Date.now() + 5 * DAY_MS);
  act(ana, { type: 'answer', choice: 1 });
  await pass();
  expect([ana.lobby.phase, ana.view.marks]).toEqual(['over', ['right']]);
});

test('only the host moves the date, and only within the limit', async () => {
  const { teacher, ana } = await homework();
  const later = Date.now() + 7 * DAY_MS;
  ana.say({ type: 'until', at: later });
  for (const at of [Date.now() - 1, Date.now() + 92 * DAY_MS, later]) {
    teacher.say({ type: 'until', at });
  }
  await pass(6 * DAY_MS);
  expect(ana.refusals).toEqual([words('room.refused.hostOnly')]);
  expect(teacher.refusals).toEqual([
    words('room.date.past'),
    words('room.date.tooFar', { most: 90 }),
  ]);
  expect([ana.lobby.closesAt, ana.lobby.phase]).toEqual([later, 'playing']);
  await pass(DAY_MS + 1000);
  expect(ana.lobby.phase).toBe('over');
});

test('ending it twice loses nothing, and back in the lobby it is an ordinary room', async () => {
  const { teacher, ana } = await homework();
  ana.drop();
  for (const _ of [1, 2]) teacher.say({ type: 'reset', podium: true });
  await pass(DAY_MS);
  expect([teacher.lobby.phase, names(teacher)]).toEqual(['over', ['Teacher', 'Ana']]);
  teacher.say({ type: 'reset' });
  await pass(GRACE_MS + 1000);
  expect([teacher.lobby.closesAt, names(teacher)]).toEqual([null, ['Teacher']]);
  await pass(DAY_MS);
  expect(teacher.closed).toEqual(CLOSED.idle);
});

test('a spectator learns no question and no mark', async () => {
  await homework();
  const spy = enter('Spy', { watch: true });
  await pass();
  expect(spy.view.progress).toEqual({ playing: 1, finished: 0 });
  expect(JSON.stringify(spy.view)).not.toMatch(/Riddle|right|correct/);
});
