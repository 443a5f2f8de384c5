import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { BINARY, until } from './cli.ts';

/** Starts `tickcade serve` on free loopback ports. The caller stops it. */
export async function startServer(args = [], { binary = BINARY, env = {} } = {}) {
  const flags = ['serve', '--port', '0', '--quiz-port', '0', ...args];
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'tickcade-test-'));
  const child = spawn(process.execPath, [binary, ...flags], {
    env: { ...process.env, TICKCADE_HOME: home, ...env },
  });
  const ended = new Promise((resolve) => child.on('close', resolve));
  ended.then(() => fs.rmSync(home, { recursive: true, force: true }));
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
  const [url] = await until(
    () => /http:\/\/127\.0\.0\.1:\d+/.exec(said),
    () => `the server's address in: ${said}`,
  );
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  return { url, stop, child, pid: child.pid, said: () => said };
}

/**
 * A way to a server that keeps every byte that the server sends, since frames are not compressed.
 * It can be broken and mended, like a poor network.
 */
export async function tap(url) {
  const chunks = [];
  const sockets = new Set();
  let isBroken = false;
  const relay = net.createServer((near) => {
    if (isBroken) return near.destroy();
    const far = net.connect(Number(new URL(url).port), '127.0.0.1');
    far.on('data', (chunk) => chunks.push(chunk));
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay().on('error', () => socket.destroy()));
    }
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    text: () => Buffer.concat(chunks).toString('latin1'),
    setBroken(now) {
      isBroken = now;
      if (isBroken) for (const socket of sockets) socket.destroy();
    },
  };
}
