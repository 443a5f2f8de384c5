import { expect, onTestFinished, test, vi } from 'vitest';
import { answerLine, classicClient, letterFor } from '../../../test/support/classic.ts';
import { run, scratchFile, until } from '../../../test/support/cli.ts';
import { startServer } from '../../../test/support/server.ts';
import { words } from '../../../test/support/words.ts';
import { english } from '../../engine/messages.ts';
import { HostedDuel } from '../../games/quiz/classic/server.ts';
import { builtInQuestionsIn } from '../../games/quiz/questions/built-in.ts';
import { bankOf, LONG_QUESTION, QUESTIONS, question } from '../../games/quiz/rules/quiz.fixture.ts';
import { CLASSIC_LIMITS, ClassicPort } from './classic-port.ts';

async function open(questions = QUESTIONS, limits = {}) {
  const told = [];
  const tell = (line) => told.push(english(line));
  const classic = new ClassicPort(bankOf(questions), undefined, tell, {
    ...CLASSIC_LIMITS,
    ...limits,
  });
  const port = await classic.listen('127.0.0.1', 0);
  onTestFinished(() => classic.close());
  const connect = () => classicClient(port);
  return { connect, pair: async () => [await connect(), await connect()], told };
}

test('an answer counts however TCP cuts it, and nothing else counts', async () => {
  const [first, second] = await (await open()).pair();
  expect(await second.next()).toMatchObject({ tipo: 'STATUS', p1_pos: 0, turno_de: 'jogador_1' });
  const asked = await first.next('PERGUNTA');
  second.socket.write(answerLine(letterFor(asked, false)));
  const line = answerLine(letterFor(asked, true).toLowerCase());
  first.socket.write(`null\n{"resposta":"A"}\n${answerLine('E')}not json\n${line.slice(0, 9)}`);
  await second.next('AGUARDE');
  first.socket.write(line.slice(9) + answerLine('A'));
  const told = await first.next();
  expect(told).toMatchObject({ p1_pos: asked.dado + 2, p2_pos: 0, turno_de: 'jogador_2' });
  expect(told.msg).toContain('Because of reason');

  const next = await second.next('PERGUNTA');
  second.socket.write(answerLine(letterFor(next, false)));
  expect(await second.next()).toMatchObject({ tipo: 'STATUS', sua_posicao: next.dado - 1 });
});

test('silence is wrong, and the buttons are disabled first', async () => {
  const [first] = await (await open([question(1, { seconds: 1 })])).pair();
  const { dado } = await first.next('PERGUNTA');
  expect(await first.next()).toEqual({ tipo: 'AGUARDE', msg: 'Time is up.' });
  expect(await first.next()).toMatchObject({ tipo: 'STATUS', p1_pos: dado - 1, resposta: null });
});

test('pairs play side by side, and questions with five choices stay out', async () => {
  const { pair } = await open([LONG_QUESTION, question(1)]);
  const [[one], [other]] = [await pair(), await pair()];
  for (const player of [one, other]) {
    expect(Object.keys((await player.next('PERGUNTA')).opcoes)).toEqual(['A', 'B', 'C', 'D']);
  }
});

test('leaving the lobby is forgotten, and leaving a game loses it', async () => {
  const { connect, pair, told } = await open();
  const { socket } = await connect();
  await new Promise((resolve) => socket.end().on('close', resolve));
  const [first, second] = await pair();
  expect(first.greeting.jogador).toBe('jogador_1');
  first.socket.destroy();
  expect(await second.next('FIM')).toMatchObject({ vencedor: 'jogador_2', desistencia: true });
  expect(told).toEqual([
    words('serve.classic.begins', { game: 1 }),
    words('serve.classic.ended', { game: 1, outcome: 'Player 2 wins by forfeit' }),
  ]);
  await connect();
  expect(second.socket.readyState).toBe('open');
});

test.each([
  ['an endless line', 'x'.repeat(CLASSIC_LIMITS.lineLength + 1)],
  ['endless lines', 'x\n'.repeat(CLASSIC_LIMITS.linesReceived + 1)],
])('%s closes that connection alone', async (_, flood) => {
  const [first, second] = await (await open()).pair();
  second.socket.write(flood);
  expect((await first.next('FIM')).vencedor).toBe('jogador_1');
});

test('a fault in the rules ends that game, and not the process', async () => {
  onTestFinished(() => vi.restoreAllMocks());
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(HostedDuel.prototype, 'hear').mockImplementation(() => {
    throw new Error('A bug.');
  });
  const [first] = await (await open()).pair();
  first.socket.write('a line\n');
  await until(() => first.socket.destroyed);
  expect(logged).toHaveBeenCalledWith(words('serve.classic.failed', { game: 1, cause: 'A bug.' }));
});

test('one address gets only its share of the port', async () => {
  const { connect, pair } = await open(QUESTIONS, { connectionsPerAddress: 2 });
  await pair();
  expect((await connect()).greeting.msg).toBe(words('server.classic.full'));
});

test('a full port says so, and a lobby does not wait for ever', async () => {
  const { connect, pair } = await open(QUESTIONS, { connections: 2 });
  await pair();
  expect((await connect()).greeting.msg).toContain('full');
  const alone = await (await open(QUESTIONS, { lobbyMs: 20 })).connect();
  expect(await alone.next()).toMatchObject({
    msg: expect.stringMatching(/No opponent/),
    adeus: true,
  });
  await until(() => alone.socket.destroyed);
});

test('serve refuses a bank that the protocol cannot carry', () => {
  const bank = scratchFile('wide.json', JSON.stringify(bankOf([LONG_QUESTION])));
  const { status, stderr } = run(['serve', '--port', '0', '--quiz-port', '0', '--bank', bank]);
  expect(status).toBe(2);
  expect(stderr).toContain('wide.json: Every question has more than 4 choices.');
});

test("the port speaks English in any server's language, and Portuguese when it is told to", async () => {
  const firstWords = async (flags) => {
    const server = await startServer(flags);
    onTestFinished(() => server.stop());
    const [, port] = await until(() => /tcp:\/\/[\d.]+:(\d+)/.exec(server.said()));
    const pair = [await classicClient(Number(port)), await classicClient(Number(port))];
    return [(await pair[0].next()).msg, (await pair[0].next('PERGUNTA')).texto];
  };
  const textsIn = async (tag) => (await builtInQuestionsIn(tag)).map(({ text }) => text);
  const [usual, told] = await Promise.all([
    firstWords(['--lang', 'pt-BR']),
    firstWords(['--quiz-lang', 'pt-BR']),
  ]);
  expect(usual[0]).toBe(words('quiz.classic.begins'));
  expect(await textsIn('en')).toContain(usual[1]);
  expect(told[0]).toMatch(/Jogador 1/);
  expect(await textsIn('pt-BR')).toContain(told[1]);
});
