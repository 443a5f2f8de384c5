import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  answer,
  back,
  enter,
  names,
  nextQuestion,
  open,
  pass,
  restart,
  room,
  seatOf,
} from '../../../test/support/memory-room.ts';
import { words } from '../../../test/support/words.ts';
import { reports } from '../../games/quiz/report/index.ts';
import { MOST_PUPILS } from '../../storage/classes.ts';
import { classMessages, NO_CLASS } from '../client/class-list.ts';
import { fitsInFrame } from '../client/outbox.ts';
import { GRACE_MS } from '../protocol.ts';
import { isLinkKey } from './entry.ts';

const PUPILS = ['Ana', 'Bo', 'Cy'].map((name) => ({ id: name.toLowerCase(), name: `${name} Lee` }));
const CLASS = { id: '7b', name: '7B', pupils: PUPILS };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function choose(teacher, schoolClass = CLASS) {
  for (const part of classMessages(schoolClass)) teacher.say(part);
}

async function classroom(schoolClass = CLASS) {
  await open('quiz', { mode: 'party', seconds: 120, moveOn: 'host' });
  const teacher = enter('Teacher', { watch: true });
  if (schoolClass) choose(teacher, schoolClass);
  return teacher;
}

const newcomer = () => enter('', { picks: true });
const me = ({ lobby, id }) => lobby.members.find((member) => member.id === id);

function joinAs(pupil) {
  const joined = newcomer();
  joined.say({ type: 'pick', pupil });
  return joined;
}

async function start(teacher) {
  teacher.say({ type: 'start' });
  await pass(2000);
}

/** The report's rows: the pupil, the name, and which questions were answered. */
function rows({ view, lobby }) {
  const { seats, make } = reports.draft(view);
  const { players, questions } = make();
  return players.map(({ name }, row) => [
    lobby.class.seats[seats[row]],
    name,
    questions.map(({ replies }) => (typeof replies[row] === 'string' ? '-' : 'x')).join(''),
  ]);
}

test('a newcomer has no seat until they pick, and a name is taken once', async () => {
  await classroom();
  const [first, second] = [newcomer(), newcomer()];
  await pass();
  expect(me(first)).toMatchObject({ seat: null, picking: true });
  for (const pupil of ['ana', 'bo']) first.say({ type: 'pick', pupil });
  for (const pupil of ['ana', 'nobody']) second.say({ type: 'pick', pupil });
  await pass();
  expect(me(first)).toEqual({
    id: 2,
    name: 'Ana Lee',
    seat: 0,
    bot: false,
    away: false,
    pupil: 'ana',
  });
  expect(first.refusals).toEqual([words('room.refused.picked')]);
  expect(second.refusals).toEqual([
    words('room.refused.pupilTaken'),
    words('room.refused.noPupil'),
  ]);
  expect(me(second)).toMatchObject({ seat: null, picking: true });
});

test('only the teacher and whoever is picking get the names', async () => {
  const teacher = await classroom();
  const others = [newcomer(), joinAs('ana'), enter('Eye', { watch: true, picks: true })];
  teacher.say({ type: 'approval', needed: true });
  const all = [teacher, ...others, enter('Waiting', { picks: true })];
  for (const member of all) member.say({ type: 'pupils' });
  await pass();
  expect(all.map(({ pupils }) => pupils)).toEqual([PUPILS, PUPILS, [], [], undefined]);
  expect(JSON.stringify(all.map(({ lobby }) => lobby))).not.toContain('Bo Lee');
});

test('no name is needed only where one can be picked at once', async () => {
  const teacher = await classroom(null);
  const nameless = () => enter('', { picks: true, needsClass: true });
  expect(nameless).toThrow(words('room.noName'));
  choose(teacher);
  expect(nameless().id).toBe(2);
  await pass();
  expect(isLinkKey(room, teacher.lobby.linkKey)).toBe(true);
  teacher.say({ type: 'approval', needed: true });
  expect(nameless).toThrow(words('room.noName'));
});

test('those who came first keep their seats, and pick unless they typed their name', async () => {
  const teacher = await classroom(null);
  const [ana, bo] = [enter('ana  lee', { picks: true }), enter('B', { picks: true })];
  choose(teacher);
  await pass();
  expect(me(ana)).toMatchObject({ name: 'Ana Lee', pupil: 'ana', seat: 0 });
  expect(me(bo)).toMatchObject({ name: 'B', picking: true, seat: 1 });
  teacher.say(NO_CLASS);
  await pass();
  expect([teacher.lobby.class, me(ana).pupil, me(bo).picking]).toEqual([
    null,
    undefined,
    undefined,
  ]);
});

test('a released client is seated, and the host can say who a guest is', async () => {
  const teacher = await classroom();
  const [ana, old, guest] = [enter('Ana Lee'), enter('Bobo'), newcomer()];
  guest.say({ type: 'guest', name: 'Cy Lee' });
  await start(teacher);
  for (const pupil of [ana, old]) answer(pupil);
  await nextQuestion(teacher);
  teacher.say({ type: 'assign', member: old.id, pupil: 'bo' });
  await pass();
  expect(rows(teacher)).toEqual([
    ['ana', 'Ana Lee', 'x'],
    ['bo', 'Bo Lee', 'x'],
    [null, 'Cy Lee 2', '-'],
  ]);
});

test('after a wrong pick is undone in mid-game, the answers are those of whoever gave them', async () => {
  const teacher = await classroom();
  const [bo, cy] = [joinAs('ana'), joinAs('cy')];
  await start(teacher);
  answer(bo);
  await nextQuestion(teacher);
  cy.say({ type: 'unpick', pupil: 'ana' });
  teacher.say({ type: 'unpick', pupil: 'ana' });
  const ana = joinAs('ana');
  await pass();
  expect(cy.refusals).toEqual([words('room.refused.hostOnly')]);
  expect(me(bo)).toMatchObject({ name: 'Player', picking: true, seat: 0 });
  bo.say({ type: 'pick', pupil: 'bo' });
  answer(ana);
  await nextQuestion(teacher);
  expect(rows(teacher)).toEqual([
    ['bo', 'Bo Lee', 'x-'],
    ['cy', 'Cy Lee', '--'],
    ['ana', 'Ana Lee', '-x'],
  ]);
});

test.each(['here', 'gone', 'removed'])(
  'a pupil who is %s moves to another device only if the host allows it',
  async (state) => {
    const teacher = await classroom();
    const [phone] = [joinAs('ana'), joinAs('bo')];
    await start(teacher);
    answer(phone);
    await nextQuestion(teacher);
    if (state === 'gone') phone.say({ type: 'leave' });
    if (state === 'removed') teacher.say({ type: 'remove', member: phone.id });
    teacher.say({ type: 'approval', needed: false });
    const laptop = joinAs('ana');
    teacher.say({ type: 'move', pupil: 'ana', allowed: true });
    laptop.say({ type: 'pick', pupil: 'ana' });
    const classmate = joinAs('ana');
    answer(laptop);
    await nextQuestion(teacher);
    expect(rows(teacher)).toEqual([
      ['ana', 'Ana Lee', 'xx'],
      ['bo', 'Bo Lee', '--'],
    ]);
    for (const { refusals } of [laptop, classmate])
      expect(refusals).toEqual([words('room.refused.pupilTaken')]);
    if (state !== 'removed') expect(seatOf(back(phone))).toBe(null);
  },
);

test('between games a name is free once its pupil has gone, and is never had twice', async () => {
  const teacher = await classroom();
  const phone = joinAs('ana');
  phone.drop();
  await pass(GRACE_MS + 1);
  joinAs('ana');
  const again = back(phone);
  await pass();
  expect(names(teacher)).toEqual(['Teacher', 'Ana Lee', 'Player 2']);
  expect(me(again).picking).toBe(true);
});

test('the class, the picks and a leave to move outlast a restart', async () => {
  const first = await classroom();
  const [ana] = [joinAs('ana'), joinAs('bo')];
  await start(first);
  answer(ana);
  await nextQuestion(first);
  first.say({ type: 'move', pupil: 'bo', allowed: true });
  await restart();
  const teacher = back(first);
  const [thief, bo] = [joinAs('ana'), joinAs('bo')];
  teacher.say({ type: 'pupils' });
  await pass();
  expect([teacher.pupils, thief.refusals.length, seatOf(bo)]).toEqual([PUPILS, 1, 1]);
  expect(rows(teacher)).toEqual([
    ['ana', 'Ana Lee', 'x'],
    ['bo', 'Bo Lee', '-'],
  ]);
});

test('a match keeps its class, which can still gain pupils', async () => {
  const teacher = await classroom();
  joinAs('ana');
  await start(teacher);
  choose(teacher, { ...CLASS, id: 'other' });
  choose(teacher, { ...CLASS, pupils: [...PUPILS, { id: 'di', name: 'Di' }] });
  joinAs('di');
  await pass();
  expect(teacher.refusals).toEqual([words('room.refused.playing')]);
  expect(teacher.lobby.class).toMatchObject({ id: '7b', seats: ['ana', 'di'] });
});

test('the largest class fits in frames, and a list that is broken or longer changes nothing', async () => {
  const pupil = (_, index) => ({ id: `${index}`.padEnd(64, 'x'), name: '𠮷'.repeat(60) });
  const large = (length) => ({
    id: 'x'.repeat(64),
    name: '𠮷'.repeat(60),
    pupils: Array.from({ length }, pupil),
  });
  const teacher = await classroom(large(MOST_PUPILS));
  expect(classMessages(large(MOST_PUPILS)).every(fitsInFrame)).toBe(true);
  choose(teacher, large(MOST_PUPILS + 1));
  choose(teacher, { ...CLASS, pupils: [PUPILS[0], PUPILS[0]] });
  teacher.say(classMessages(large(30))[2]);
  teacher.say({ type: 'pupils' });
  await pass();
  expect(teacher.refusals).toEqual(Array(3).fill(words('room.refused.badClass')));
  expect(teacher.pupils).toEqual(large(MOST_PUPILS).pupils);
});

test('a game with no report takes no class', async () => {
  await open('mines');
  const host = enter('Ada');
  choose(host);
  await pass();
  expect(host.refusals).toEqual([words('room.refused.noClasses')]);
});

test('homework carries on from another device, a day later, once the host allows it', async () => {
  await open('quiz', { mode: 'self-paced' });
  const teacher = enter('Teacher', { watch: true });
  choose(teacher);
  await start(teacher);
  const phone = joinAs('ana');
  phone.say({ type: 'act', n: 1, action: { type: 'next' } });
  await pass();
  answer(phone, 2);
  await pass();
  const before = rows(teacher);
  expect(before).toEqual([['ana', 'Ana Lee', expect.stringContaining('x')]]);
  phone.drop();
  await pass(24 * 60 * 60_000);
  const laptop = joinAs('ana');
  teacher.say({ type: 'move', pupil: 'ana', allowed: true });
  laptop.say({ type: 'pick', pupil: 'ana' });
  await pass();
  expect([laptop.refusals, seatOf(laptop)]).toEqual([[words('room.refused.pupilTaken')], 0]);
  expect(rows(teacher)).toEqual(before);
});
