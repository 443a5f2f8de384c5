import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { speakPseudoLanguage } from '../../../../test/support/pseudo-language.ts';
import { words } from '../../../../test/support/words.ts';
import { bankOf, QUESTIONS, question } from '../rules/quiz.fixture.ts';
import { ClassicDriver } from './driver.ts';
import { HostedDuel } from './hosted-duel.ts';
import { readServerMessage } from './protocol.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

function client(send = (_line) => {}) {
  const driver = new ClassicDriver(send);
  const failed = vi.fn();
  driver.start({ changed: () => {}, refused: () => {}, failed });
  const hear = (message) => driver.receive(readServerMessage(JSON.stringify(message)));
  return { driver, hear, failed };
}

const status = (p1_pos, p2_pos, turno_de) => ({
  tipo: 'STATUS',
  msg: '',
  p1_pos,
  p2_pos,
  sua_posicao: p2_pos,
  turno_de,
});

test.each(['a', 'b', 'c', 'd', 'e', 'f'])('both clients end game %s as the server does', (seed) => {
  const clients = [0, 1].map((seat) => client((line) => duel.hear(seat, line)));
  const told = [];
  const duel = new HostedDuel(bankOf(QUESTIONS), seed, {
    send: (seat, message) => told.push([seat, message]),
    ended: () => {},
  });
  clients[1].hear({ tipo: 'AGUARDE', msg: '', jogador: 'jogador_2' });
  duel.start();
  let last = null;
  for (let step = 0; step < 5000 && !clients.every(({ driver }) => driver.isOver()); step++) {
    vi.advanceTimersByTime(100);
    duel.advance();
    for (const [seat, message] of told.splice(0)) {
      clients[seat].hear(message);
      last = message;
    }
    for (const { driver } of clients) {
      driver.advance();
      driver.act({ type: 'answer', choice: step % 4 });
    }
  }
  const [first, second] = clients.map(({ driver }) => driver.view());
  expect([first.phase, second.phase]).toEqual(['over', 'over']);
  expect(`jogador_${first.winner + 1}`).toBe(last.vencedor);
  expect(first.players[first.winner].square).toBe(20);
  expect(second.players).toEqual(first.players);
});

test("the predecessor's sentences give the seat, the rolls and the results", () => {
  const sent = [];
  const { driver, hear, failed } = client((line) => sent.push(JSON.parse(line).resposta));
  hear({ tipo: 'AGUARDE', msg: 'Você é o Jogador 2.' });
  hear(status(0, 0, 'jogador_1'));
  hear({ tipo: 'AGUARDE', msg: 'jogador_1 (casa 4)' });
  expect(driver.view()).toMatchObject({ you: 1, active: 0, roll: 4, question: null });
  hear(status(6, 0, 'jogador_2'));
  expect(driver.view().reveal.right).toBe(true);

  hear({ tipo: 'PERGUNTA', texto: 'Q?', opcoes: { A: 'x', B: 'y' }, msg_dado: 'Você tirou 3' });
  expect(driver.view().stakes).toEqual({ right: 5, wrong: 2 });
  driver.act({ type: 'answer', choice: 1 });
  driver.act({ type: 'answer', choice: 0 });
  expect(sent).toEqual(['B']);
  hear(status(6, 2, 'jogador_1'));
  expect(driver.view().reveal).toMatchObject({ right: false, choice: 1, correct: [] });
  driver.disconnected();
  expect(failed.mock.calls[0][0].message).toBe(
    words('quiz.classic.closed', { cause: words('quiz.classic.noCause') }),
  );
});

test('a server that hangs up is quoted', () => {
  const { driver, hear, failed } = client();
  hear({ tipo: 'AGUARDE', msg: 'The server is full.', adeus: true });
  driver.disconnected();
  expect(failed.mock.calls[0][0].message).toBe(
    words('quiz.classic.closed', { cause: 'The server is full.' }),
  );
});

test("a result stays to be read, while the other player's time runs", () => {
  const { driver, hear } = client();
  hear({ tipo: 'PERGUNTA', texto: 'Q?', opcoes: { A: 'x', B: 'y' }, msg_dado: '', dado: 2 });
  hear({ ...status(1, 0, 'jogador_2'), resposta: 'A', corretas: ['B'], explicacao: 'Because.' });
  hear({ tipo: 'AGUARDE', msg: '', dado: 5, segundos: 30 });
  vi.advanceTimersByTime(3000);
  driver.advance();
  expect(driver.view().reveal.explanation).toBe('Because.');
  driver.act({ type: 'continue' });
  expect(driver.view()).toMatchObject({ active: 1, roll: 5, ticksLeft: 270 });
});

test('the text on the wire is the released English, whatever language the server speaks', () => {
  speakPseudoLanguage();
  const told = [];
  const send = (seat, { msg, msg_dado }) => seat === 0 && told.push(msg ?? msg_dado);
  const duel = new HostedDuel(bankOf([question(1)]), 'a', { send, ended() {} });
  duel.start();
  for (let tick = 0; tick < 310; tick++) {
    vi.advanceTimersByTime(100);
    duel.advance();
  }
  duel.leave(1);
  expect(told).toEqual([
    'The game begins. Player 1 goes first.',
    expect.stringMatching(/^Player 1 rolled \d\. Right goes to \d, wrong (goes to|stays on) \d\.$/),
    'Time is up.',
    expect.stringMatching(
      /^Time is up\. The answer is [A-D]\. Player 1 (moves to|stays on) \d\. Bec/,
    ),
    'Player 2 has left the game.',
  ]);
});
