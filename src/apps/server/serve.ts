import http from 'node:http';
import { fileURLToPath } from 'node:url';
import { Assets } from './assets.ts';
import { openClassicPort } from './classic-port.ts';
import { EVERYWHERE, LOOPBACK, listen, reachableUrls } from './network.ts';

export interface ServeFlags {
  port: number;
  quizPort: number;
  bank?: string;
  host?: string;
  lan?: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const host = flags.lan ? EVERYWHERE : (flags.host ?? LOOPBACK);
  const assets = new Assets(fileURLToPath(new URL('./web', import.meta.url)));
  const server = http.createServer((request, response) => assets.serve(request, response));
  const port = await listen(server, host, flags.port, '--port');
  for (const url of reachableUrls(host, port)) console.log(`Tickcade is at ${url}`);
  await openClassicPort(host, flags);
  if (host === LOOPBACK) console.log('Only this machine can reach it. --lan lets your network in.');
  console.log('Ctrl-C stops it.');
}
