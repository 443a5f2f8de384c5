import { InputError } from '../../engine/errors.ts';
import { plainLine } from '../../engine/text.ts';
import { loadClassicBank, openClassicPort } from './classic-port.ts';
import { EVERYWHERE, LOOPBACK } from './network.ts';
import { startServer } from './start.ts';

export interface ServeFlags {
  port: number;
  quizPort: number;
  bank?: string;
  host?: string;
  lan?: boolean;
  redis?: string;
  publicAddress?: string;
  behindProxy?: boolean;
}

/** A scheme may be typed, but is not kept: a client uses the one that it came by. */
function checkedAddress(typed: string): string {
  const address = typed.replace(/^(http|ws)s?:\/\//i, '').replace(/\/+$/, '');
  if (/^[\w.:[\]-]+(\/[\w-]+)*$/.test(address) && URL.canParse(`http://${address}`)) return address;
  throw new InputError('--public-address needs a host, with any port and path: example.org/a.');
}

export async function serve(flags: ServeFlags): Promise<void> {
  const host = flags.lan ? EVERYWHERE : (flags.host ?? LOOPBACK);
  const publicAddress = flags.publicAddress && checkedAddress(flags.publicAddress);
  const bank = flags.bank === undefined ? undefined : await loadClassicBank(flags.bank);
  const log = (text: string): void => console.error(text.split('\n').map(plainLine).join('\n'));
  const server = await startServer({ ...flags, host, publicAddress, files: { bank }, log });
  const classic = openClassicPort(host, flags.quizPort, bank);
  const stop = async (): Promise<void> => {
    (await classic).close();
    await server.close();
    process.exit(0);
  };
  process.once('SIGTERM', stop).once('SIGINT', stop);

  for (const url of server.urls) console.log(`Tickcade is at ${url}`);
  await classic;
  if (host === LOOPBACK && !publicAddress)
    console.log('Only this machine can reach it. --lan lets your network in.');
  console.log('Ctrl-C stops it.');
}
