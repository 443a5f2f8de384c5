import { spawn } from 'node:child_process';
import { BINARY, until } from './cli.ts';

/** Starts `tickcade serve` on free loopback ports. The caller stops it. */
export async function startServer(args = [], { binary = BINARY, env = {} } = {}) {
  const flags = ['serve', '--port', '0', '--quiz-port', '0', ...args];
  const child = spawn(process.execPath, [binary, ...flags], { env: { ...process.env, ...env } });
  const ended = new Promise((resolve) => child.on('close', resolve));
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
  return { url, stop, pid: child.pid, said: () => said };
}
