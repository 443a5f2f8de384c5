import net from 'node:net';
import { onTestFinished } from 'vitest';
import { bankOf, QUESTIONS } from '../../src/games/quiz/quiz.fixture.ts';
import { scratchFile } from './cli.ts';

export function quizBank() {
  return scratchFile('bank.json', JSON.stringify(bankOf(QUESTIONS)));
}

/** The link in a terminal's lobby. */
export async function linkOn(terminal) {
  return (await terminal.waitFor(/http:\S+\/#\/join\/\w{6}/))[0];
}

/** Plays Quiz in a terminal, rightly if the bank is `quizBank`, until `ending` is on the screen. */
export async function answerUntilOver(terminal, ending) {
  for (;;) {
    const screen = await terminal.waitFor(
      (text) => (text.includes(ending) || text.includes('Your turn,')) && text,
      60_000,
    );
    if (screen.includes(ending)) return;
    terminal.press(/([A-D]) +Bullseye/.exec(screen)?.[1] ?? 'a');
    await terminal.waitFor((text) => !text.includes('Your turn,'));
  }
}

/** A way to a server on loopback that can be cut and mended, like a poor network. */
export async function startRelay(serverUrl) {
  const sockets = new Set();
  let broken = false;
  const relay = net.createServer((near) => {
    if (broken) return near.destroy();
    const far = net.connect(Number(new URL(serverUrl).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await new Promise((resolve) => relay.listen(0, '127.0.0.1', resolve));
  const setBroken = (now) => {
    broken = now;
    if (broken) for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    setBroken(true);
    relay.close();
  });
  return { url: `http://127.0.0.1:${relay.address().port}`, setBroken };
}
