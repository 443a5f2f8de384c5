import { afterAll, expect, onTestFinished, test } from 'vitest';
import { parseReplay, verifyReplay } from '../src/engine/replay.ts';
import { mines } from '../src/games/mines/rules/game.ts';
import { scratchFile, until } from './support/cli.ts';
import { create, finishMines, join, openNextCell, playQuiz, startPair } from './support/rooms.ts';
import { startServer, tap } from './support/server.ts';

const QUESTIONS = Array.from({ length: 60 }, (_, index) => ({
  text: `Question <${index}>?`,
  choices: ['Yes', 'No'],
  correct: [0],
  explanation: `Because <${index}>.`,
}));
const BANK = Buffer.from(JSON.stringify({ questions: QUESTIONS }));
const BRISK = { game: 'quiz', options: { pace: 'brisk' } };

const server = await startServer();
afterAll(() => server.stop());

test('Mines sends no mine and no seed before the end, to a player or a spectator', async () => {
  const wire = await tap(server.url);
  const options = { size: 'intermediate', forgiving: true };
  const [host, guest] = await startPair(server.url, { game: 'mines', options }, wire.url);
  const spectator = await join(wire.url, host, { watch: true });
  await openNextCell(guest);
  await until(() => spectator.view.moves === 1);
  const [early, views] = [wire.text(), [guest.view, spectator.view]];
  await finishMines(guest);

  const replay = parseReplay(await until(() => guest.replay));
  expect(wire.text()).toContain(replay.seed);
  expect(early).toContain('clues');
  for (const secret of [replay.seed, 'layout', 'random', host.ticket.token]) {
    expect(early).not.toContain(secret);
  }
  const timeline = verifyReplay(mines, replay);
  timeline.seek(1);
  const { board, layout } = timeline.match.state;
  expect(views).toEqual([board, board]);
  const shown = [...layout.keys()].filter(
    (cell) => layout[cell] && (board.clues[cell] ?? board.marks[cell]) !== null,
  );
  expect([layout.includes(1), shown]).toEqual([true, []]);
});

test('a Mines race gives away no cell before it is over, to a racer or a spectator', async () => {
  const [own, others] = [await tap(server.url), await tap(server.url)];
  const options = { mode: 'race', size: 'intermediate' };
  const [ada, bo] = await startPair(own.url, { game: 'mines', options }, others.url);
  await until(() => ada.view.status === 'playing' && bo.view.status === 'playing');
  const late = await join(others.url, ada, { name: 'Cy' });
  await until(() => late.view);
  const boardOf = ({ view: { race: _, ...board } }) => structuredClone(board);
  const [start, ownBytes, othersBytes] = [boardOf(bo), own.text().length, others.text().length];

  while (ada.view.status === 'playing') await openNextCell(ada);
  await until(() => [bo, late].every(({ view }) => view.race.racers[0].status === 'finished'));
  const cells = /clues|marks|lastCell|lastSeat|Opened|Hit a mine/;
  expect(own.text().slice(ownBytes)).toMatch(cells);
  expect(others.text().slice(othersBytes)).not.toMatch(cells);
  expect(boardOf(bo)).toEqual(start);
  expect(Object.keys(bo.view.race.racers[0]).sort().join()).toBe(
    'mistakes,name,opened,place,status,timeMs',
  );
  expect([late.me.seat, late.view.lastCell]).toEqual([null, null]);
  expect(new Set([...late.view.clues, ...late.view.marks])).toEqual(new Set([null]));

  const early = own.text() + others.text();
  bo.act({ type: 'resign' });
  const { seed } = parseReplay(await until(() => late.replay));
  for (const secret of [seed, 'history', 'clicks', '"deal"']) {
    expect(others.text()).toContain(secret);
    expect(early).not.toContain(secret);
  }
  expect(late.view.clues).toEqual(ada.view.clues);
});

test('the server reads an upload by the settings that come with it', async () => {
  const upload = {
    files: { bank: Buffer.from('x;caf\xe9?;y;2', 'latin1') },
    fileSettings: { columns: 'choice,question,choice,correct', encoding: 'macintosh' },
  };
  const [, guest] = await startPair(server.url, { ...BRISK, ...upload });
  await until(() => guest.view.phase === 'question');
  expect(guest.view.question.text).toBe('cafÈ?');
});

test('an uploaded bank reaches players one question at a time, and its replay never', async () => {
  const wire = await tap(server.url);
  const [host, guest] = await startPair(server.url, { ...BRISK, files: { bank: BANK } }, wire.url);
  await join(wire.url, host, { watch: true });
  await until(() => guest.view.phase === 'question');
  expect(wire.text()).toContain(guest.view.question.text);
  expect(wire.text()).not.toMatch(/correct|Because/);

  [host, guest].forEach(playQuiz);
  const replay = parseReplay(await until(() => host.replay));
  const late = await join(wire.url, host, {});
  const asked = replay.actions.flatMap(([, , , { question }]) => question?.text ?? []);
  expect(new Set(wire.text().match(/Question <\d+>\?/g))).toEqual(new Set(asked));
  expect(wire.text()).toMatch(/correct.*Because/s);
  expect(wire.text()).not.toContain(replay.seed);
  expect([late.lobby.phase, late.replay, guest.replay]).toEqual(['over', undefined, undefined]);
});

test("the server's own bank is asked, and not even a room's creator gets its replay", async () => {
  const own = await startServer(['--bank', scratchFile('bank.json', BANK)]);
  onTestFinished(() => own.stop());
  const host = await create(own.url, BRISK);
  const guest = await join(own.url, host, {});
  host.host({ type: 'start' });
  expect(await until(() => host.view?.question?.text)).toMatch(/^Question </);
  guest.leave();
  await until(() => host.lobby.phase === 'over');
  // This refusal comes after any replay would have.
  host.act({ type: 'continue' });
  await until(() => host.heard.refusals.length);
  expect(host.replay).toBeUndefined();
});
