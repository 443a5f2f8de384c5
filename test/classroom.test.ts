import { afterAll, beforeAll, expect, test } from 'vitest';
import { reports } from '../src/games/quiz/report/index.ts';
import { reportOf } from '../src/games/quiz/report/report.ts';
import { bankOf, QUESTIONS, question } from '../src/games/quiz/rules/quiz.fixture.ts';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { until } from './support/cli.ts';
import { create, cutLink, join, observed } from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { words } from './support/words.ts';

const CLASS_SIZE = 200;
const ROUNDS = 3;

let server = null;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const filesOf = (questions) => ({
  bank: new TextEncoder().encode(JSON.stringify(bankOf(questions))),
});

function openParty(files, more = {}) {
  const options = { mode: 'party', questions: ROUNDS, seconds: 600, pace: 'brisk', ...more };
  return create(server.url, { game: 'quiz', watch: true, options, files });
}

const choiceOf = (seat, turn) => (seat + turn) % 4;

function answer(pupil, turn) {
  pupil.act({ type: 'answer', choice: choiceOf(pupil.me.seat, turn), turn });
}

/** One for each round. Each answers the question, and gives the client that carries on. */
const MISHAPS = [
  async function answersIntoADeadLink(pupil, turn) {
    cutLink(pupil);
    answer(pupil, turn);
    return pupil;
  },
  async function dropsBeforeTheReceipt(pupil, turn) {
    answer(pupil, turn);
    cutLink(pupil);
    return pupil;
  },
  async function reloads(pupil, turn) {
    pupil.disconnect();
    const returned = await observed(RoomClient.resume(transport, pupil.ticket));
    answer(returned, turn);
    return returned;
  },
];

async function playWithMishaps(options) {
  const host = await openParty(filesOf(QUESTIONS), options);
  const arriving = Array.from({ length: CLASS_SIZE }, () =>
    join(server.url, host, { name: 'Sam' }),
  );
  let pupils = await Promise.all(arriving);
  const seats = pupils.map(({ me }) => me.seat);
  host.host({ type: 'start' });
  await until(() => host.view);
  if (host.view.isLiningUp) host.host({ type: 'command', command: { type: 'continue' } });

  for (let turn = 1; turn <= ROUNDS; turn++) {
    await until(() => pupils.every(({ view }) => view?.turn === turn && view.phase === 'question'));
    const playing = pupils.map((pupil, index) => {
      if (index % 5 === turn) return MISHAPS[turn - 1](pupil, turn);
      answer(pupil, turn);
      return pupil;
    });
    pupils = await Promise.all(playing);
    await until(() => pupils.every((p) => p.status === 'connected' && p.view.phase === 'reveal'));
    host.host({ type: 'command', command: { type: 'continue' } });
  }

  await until(() => host.view.phase === 'podium');
  const { players, questions } = reportOf(host.view);
  expect(pupils.map(({ me }) => me.seat)).toEqual(seats);
  expect(new Set(players.map(({ name }) => name)).size).toBe(CLASS_SIZE);
  expect(players.filter(({ place }) => place === null)).toEqual([]);
  expect(questions.map(({ replies }) => replies.map(({ choice }) => choice))).toEqual(
    [1, 2, 3].map((turn) => players.map((_, seat) => choiceOf(seat, turn))),
  );
  expect(pupils.flatMap(({ heard }) => heard.refusals)).toEqual([]);
  return host.view;
}

test('200 players lose no answer and no seat while a fifth of them drop and return', async () => {
  await playWithMishaps({});
}, 120_000);

test('nor do they in a chase of eight teams, and every answer counts for its team', async () => {
  const { teams, players } = await playWithMishaps({ teams: 8, scoring: 'chase' });
  const rightIn = (team) =>
    players.reduce((sum, player) => sum + (player.team === team ? player.right : 0), 0);
  expect(teams).toMatchObject(
    Array.from({ length: 8 }, (_, team) => ({ size: 25, asked: 75, right: rightIn(team) })),
  );
}, 120_000);

test('nor do they at their own pace, where nobody waits for those who drop', async () => {
  const host = await openParty(filesOf(QUESTIONS), { mode: 'self-paced' });
  host.host({ type: 'start' });
  await until(() => host.view);
  const work = async (_, index) => {
    let pupil = await join(server.url, host, { name: 'Sam' });
    for (let turn = 1; turn <= ROUNDS; turn++) {
      pupil.act({ type: 'next', turn: turn - 1 });
      await until(() => pupil.view?.turn === turn, undefined, 60_000);
      if (index % 5 === turn) pupil = await MISHAPS[turn - 1](pupil, turn);
      else answer(pupil, turn);
      await until(() => pupil.view.phase === 'answered', undefined, 60_000);
    }
    return pupil;
  };
  const pupils = await Promise.all(Array.from({ length: CLASS_SIZE }, work));
  await until(() => host.view.progress.finished === CLASS_SIZE);
  const { players, questions } = reports.draft(host.view).make();
  expect(new Set(players.map(({ name }) => name)).size).toBe(CLASS_SIZE);
  expect(questions.map(({ replies }) => replies.map(({ choice }) => choice))).toEqual(
    [1, 2, 3].map((turn) => players.map((_, seat) => choiceOf(seat, turn))),
  );
  expect(pupils.flatMap(({ heard }) => heard.refusals)).toEqual([]);
}, 120_000);

test('a host who plays has the report from the first answer on, and nobody else does', async () => {
  const options = { mode: 'party', pace: 'brisk' };
  const host = await create(server.url, { game: 'quiz', options });
  const pupil = await join(server.url, host, { name: 'Ada' });
  const bothReach = (phase) =>
    until(() => [host, pupil].every(({ view }) => view?.phase === phase));
  host.host({ type: 'start' });
  await bothReach('question');
  for (const player of [host, pupil]) answer(player, 1);
  await bothReach('reveal');
  expect(reportOf(host.view).questions[0].replies.map(({ choice }) => choice)).toEqual([1, 2]);
  expect(pupil.view).toMatchObject({ history: null, players: null });
});

test('only the creator changes the bank, between games, and a bad one changes nothing', async () => {
  const host = await openParty({});
  const pupil = await join(server.url, host, { name: 'Ada' });
  const files = filesOf([question(77)]);
  await expect(pupil.sendFiles(files)).rejects.toThrow(words('server.notCreator'));
  await host.sendFiles(files);
  await expect(host.sendFiles(filesOf([]))).rejects.toThrow();
  host.host({ type: 'start' });
  await until(() => pupil.view?.question);
  expect(pupil.view.question.text).toBe('Riddle 77?');
  await expect(host.sendFiles({})).rejects.toThrow(words('room.refused.playing'));
});
