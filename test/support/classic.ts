import net from 'node:net';
import { onTestFinished } from 'vitest';
import { until } from './cli.ts';

export const answerLine = (letter) =>
  `${JSON.stringify({ tipo_resposta: 'RESPOSTA_JOGADOR', resposta: letter })}\n`;

export const letterFor = ({ opcoes }, right) =>
  Object.keys(opcoes).find((letter) => (opcoes[letter] === 'Bullseye') === right);

/** A bare client of the classic quiz port. `next` skips ahead to a message of one of the kinds. */
export async function classicClient(port) {
  const socket = net.connect(port, '127.0.0.1').setNoDelay().setEncoding('utf8');
  let received = '';
  let read = 0;
  socket.on('error', () => {}).on('data', (text) => (received += text));
  onTestFinished(() => socket.destroy());
  const messages = () =>
    received
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const next = async (...kinds) => {
    for (;;) {
      const message = await until(
        () => messages()[read],
        () => `${kinds} after ${received}`,
      );
      read++;
      if (kinds.length === 0 || kinds.includes(message.tipo)) return message;
    }
  };
  return { socket, next, greeting: await next() };
}
