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
import { parseReplay, verifyReplay } from '../../engine/replay.ts';
import { reportOf } from '../../games/quiz/report/report.ts';
import { GRACE_MS } from '../protocol.ts';
import { admit, readmit } from './entry.ts';
import { CLOSED } from './reasons.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function begin(id, options = {}) {
  await open(id, options);
  const [ada, bo] = [enter('Ada'), enter('Bo')];
  ada.say({ type: 'start' });
  await pass();
  return { ada, bo };
}

/** A party at its first question. */
async function lesson() {
  await open('quiz', { mode: 'party', seconds: 120, moveOn: 'host' });
  const [teacher, ana, bo] = [enter('Teacher', { watch: true }), enter('Ana'), enter('Bo')];
  teacher.say({ type: 'start' });
  await pass(2000);
  return { teacher, ana, bo };
}

test('a party has no host while its creator is gone, and they return even to a locked room', async () => {
  const { teacher, ana } = await lesson();
  teacher.say({ type: 'lock', locked: true });
  teacher.say({ type: 'leave' });
  ana.say({ type: 'command', command: { type: 'close' } });
  await restart();
  expect([ana.lobby.host, ana.refusals]).toEqual([0, [words('room.refused.hostOnly')]]);
  expect(() => enter('Late')).toThrow(words('room.refused.locked'));
  const again = back(teacher);
  await pass();
  expect([again.lobby.host, again.view.history]).toEqual([teacher.id, []]);
});

test('a party outlasts an outage of the whole class', async () => {
  const everyone = await lesson();
  for (const member of Object.values(everyone)) member.drop();
  await pass(2 * GRACE_MS);
  const [teacher, ana] = [back(everyone.teacher), back(everyone.ana)];
  await pass();
  expect([teacher.lobby.host, ana.view.me.name, ana.view.me.place]).toEqual([teacher.id, 'Ana', 1]);
});

test("a guest stands in for the creator, unless the room holds the creator's file", async () => {
  const { ada, bo } = await begin('mines');
  ada.say({ type: 'leave' });
  await pass();
  expect(bo.lobby.host).toBe(bo.id);
  back(ada);
  await pass();
  expect(bo.lobby.host).toBe(ada.id);

  await open('mines', {}, { notes: 'private' });
  const [creator, guest] = [enter('Ada'), enter('Bo')];
  creator.say({ type: 'leave' });
  await pass();
  expect(guest.lobby.host).toBe(0);
});

test('`ifAway` takes a seat only from a connection that is down', async () => {
  const { bo } = await begin('mines');
  expect(() => readmit(room, bo.token, true)).toThrow(words('room.refused.inUse'));
  bo.drop();
  expect(readmit(room, bo.token, true).id).toBe(bo.id);
});

test.each([
  ['bomb', { mode: 'coop' }],
  ['appman', {}],
])('a player who left %s has their seat again, after a restart too', async (id, options) => {
  const { bo } = await begin(id, options);
  bo.say({ type: 'leave' });
  await restart();
  const again = back(bo);
  await pass();
  expect([again.id, room.match.seats.of(again)]).toEqual([bo.id, 1]);
  expect(again.lobby.members.filter(({ seat }) => seat === 1).map(({ name }) => name)).toEqual([
    'Bo',
  ]);
});

test('a pupil who left and is renamed has one row, in a party that is ended early', async () => {
  const { teacher, ana } = await lesson();
  answer(ana);
  ana.say({ type: 'leave' });
  await nextQuestion(teacher);
  await nextQuestion(teacher);
  answer(back(ana), 2);
  await nextQuestion(teacher);
  teacher.say({ type: 'rename', member: ana.id, name: ' Ana  Souza ' });
  teacher.say({ type: 'reset', podium: true });
  await pass();
  expect(teacher.view.phase).toBe('podium');
  const { players, questions } = reportOf(teacher.view);
  expect(players.map(({ name }) => name)).toEqual(['Ana Souza', 'Bo']);
  expect(questions.map(({ replies }) => replies[0].choice ?? replies[0])).toEqual([0, 'silent', 0]);
  teacher.say({ type: 'command', command: { type: 'continue' } });
  await pass();
  expect(teacher.lobby.results.map(({ name }) => name)).toEqual(['Ana Souza', 'Bo']);
  expect(verifyReplay(room.config.game, parseReplay(teacher.replay)).match.isOver).toBe(true);
});

test.each([
  ['quiz', 'players'],
  ['maze', 'runners'],
])('a new name shows in a running game of %s, and a blank one is refused', async (id, list) => {
  const { ada, bo } = await begin(id);
  ada.say({ type: 'rename', member: bo.id, name: 'ada' });
  ada.say({ type: 'rename', member: bo.id, name: ' \u200b' });
  await pass();
  expect(ada.view[list].map(({ name }) => name)).toEqual(['Ada', 'ada 2']);
  expect(ada.refusals).toEqual([words('room.refused.blankName')]);
});

test('a long name is whole up to 32 characters, and then visibly cut', async () => {
  await open('maze');
  const long = 'Maria Eduarda dos Santos Oliveira Lima';
  const [host] = ['Maria Eduarda dos Santos', long, long].map((name) => enter(name));
  host.say({ type: 'start' });
  await pass();
  expect(host.view.runners.map(({ name }) => name)).toEqual([
    'Maria Eduarda dos Santos',
    'Maria Eduarda dos Santos Olivei…',
    'Maria Eduarda dos Santos Oliv… 2',
  ]);
});

test('after a removal newcomers wait, and see nothing until they are let in', async () => {
  const { ada, bo } = await begin('mines');
  ada.say({ type: 'remove', member: bo.id });
  await restart();
  expect([bo.closed, readmit(room, bo.token)]).toEqual([CLOSED.removed, undefined]);
  const [host, late] = [back(ada), enter('Again')];
  host.say({ type: 'signal', kind: 'cursor', data: { x: 1, y: 1 } });
  late.say({ type: 'admit', members: [late.id] });
  await pass();
  expect(late).toMatchObject({
    view: null,
    signals: [],
    refusals: [words('room.refused.notLetIn')],
  });
  expect([names(late), late.lobby.isWaiting]).toEqual([['Again'], true]);
  expect([names(host), host.lobby.waiting]).toEqual([['Ada'], [{ id: late.id, name: 'Again' }]]);
  host.say({ type: 'admit', members: [late.id] });
  await pass();
  expect([late.lobby, seatOf(late), late.view.width]).toEqual([host.lobby, 1, host.view.width]);
});

test('a host of the first release lets people in by starting', async () => {
  await open('mines');
  const host = enter('Ada');
  host.say({ type: 'remove', member: enter('Bo').id });
  const late = enter('Cy');
  host.say({ type: 'start', keepWaiting: true });
  expect(seatOf(late)).toBe(null);
  host.say({ type: 'reset' });
  host.say({ type: 'start' });
  expect(seatOf(late)).toBe(1);
});

test('joining and leaving uses up no seats, and leaves no rows in the report', async () => {
  const { teacher, ana } = await lesson();
  answer(ana);
  await nextQuestion(teacher);
  ana.say({ type: 'leave' });
  for (let count = 0; count < 400; count++) enter('Spam').say({ type: 'leave' });
  const late = enter('Late');
  answer(late);
  expect([seatOf(late), seatOf(back(ana))]).toEqual([199, 0]);
  await nextQuestion(teacher);
  const { players, questions } = reportOf(teacher.view);
  expect(players.map(({ name }) => name)).toEqual(['Ana', 'Bo', 'Late']);
  expect(questions.map(({ replies }) => replies[2].choice ?? replies[2])).toEqual(['absent', 0]);
});

test('a flood makes way for someone from elsewhere, and the host clears it at once', async () => {
  const { teacher } = await lesson();
  const flood = Array.from({ length: 297 }, () => enter('Spam', { network: 'one' }));
  expect(() => enter('Spam', { network: 'one' })).toThrow(
    words('room.refused.full', { most: 300 }),
  );
  expect(seatOf(enter('Late', { network: 'two' }))).toBe(199);
  teacher.say({ type: 'clear', members: [teacher.id, ...flood.map(({ id }) => id)] });
  await pass();
  expect([names(teacher), teacher.view.playing]).toEqual([['Teacher', 'Ana', 'Bo', 'Late'], 3]);
});

test('admissions that never connect make way for someone at the same address', async () => {
  await open('quiz', { mode: 'party' });
  enter('Teacher', { watch: true });
  for (let count = 0; count < 299; count++) admit(room, { network: 'school' });
  expect(seatOf(enter('Ana', { network: 'school' }))).not.toBe(null);
});

test('a flood of chat is slowed, and pushes out only its own lines', async () => {
  const { ada, bo } = await begin('bomb', { mode: 'coop' });
  const chat = (who, data) => who.say({ type: 'signal', kind: 'chat', data });
  chat(ada, 'Cut the red one');
  for (let count = 0; count < 11; count++) chat(bo, 'spam');
  await pass();
  expect(bo.refusals).toEqual([words('room.refused.tooMuchChat')]);
  for (let count = 0; count < 45; count++) await pass(1000).then(() => chat(bo, 'spam'));
  await pass();
  const lines = Object.values(ada.lobby.signals).map(({ data }) => data);
  expect(lines).toEqual(['Cut the red one', ...Array(49).fill('spam')]);
});

test('ending App-Man keeps the scores, and sends away the bots that filled its seats', async () => {
  const { ada } = await begin('appman');
  ada.say({ type: 'reset', podium: true });
  await pass();
  expect(names(ada)).toEqual(['Ada', 'Bo']);
  expect(ada.lobby.endedEarly.map(({ name }) => name)).toEqual([
    'Ada',
    'Bo',
    'Bot',
    'Bot 2',
    'Bot 3',
  ]);
});
