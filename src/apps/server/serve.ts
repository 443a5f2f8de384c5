// `tickcade serve`: checks its flags, starts the server and the classic port, and says where they are.

import { InputError } from '../../engine/errors.ts';
import { type Language, msg, type Text } from '../../engine/messages.ts';
import type { OptionValues } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import type { Bank } from '../../games/quiz/classic/server.ts';
import type { Registry } from '../../runtime/registry.ts';
import { translate } from '../../ui/language.ts';
import { ClassicPort, loadClassicBank } from './classic-port.ts';
import { EVERYWHERE, isLoopback, LOOPBACK, reachableUrls } from './network.ts';
import { type ServerOptions, startServer } from './start.ts';

export interface ServeFlags extends Pick<ServerOptions, 'port' | 'redis' | 'publicAddress'> {
  quizPort: number;
  quizLanguage?: Language;
  bank?: string;
  bankSettings?: OptionValues;
  host?: string;
  lan?: boolean;
  siblingHost?: string[];
  behindProxy?: boolean;
}

const BANK_WARNING = msg(
  'serve.bankIsOpen',
  'Anyone who can open a room here, or use the classic port, can learn this bank and its answers. ' +
    'To keep an exam private, leave --bank out and load the file in your own room, or run ' +
    '"tickcade host quiz --lan --mode party --bank FILE".',
);

/** A scheme may be typed, but is not kept: a client uses the one that it came by. */
function checkedAddress(typed: string): string {
  const address = typed.replace(/^(http|ws)s?:\/\//i, '').replace(/\/+$/, '');
  if (/^[\w.:[\]-]+(\/[\w-]+)*$/.test(address) && URL.canParse(`http://${address}`)) return address;
  throw new InputError(
    msg(
      'serve.badPublicAddress',
      '--public-address needs a host, with any port and path: example.org/a.',
    ),
  );
}

function checkedSibling(typed: string): string {
  if (/^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*$/i.test(typed)) return typed.toLowerCase();
  throw new InputError(
    msg(
      'serve.badSibling',
      '--sibling-host needs a name with no port: b.example.org or *.example.org.',
    ),
  );
}

function say(text: Text): void {
  console.log(translate(text));
}

function log(text: Text): void {
  console.error(translate(text).split('\n').map(plainLine).join('\n'));
}

/** A browser keeps classes and marks under the address, and only loopback's never changes. */
function sayAddresses(urls: readonly string[]): void {
  for (const url of urls) {
    const isOwn = urls.length > 1 && isLoopback(new URL(url).hostname);
    if (isOwn) say(msg('serve.ownAddress', 'On this machine, always use {url}', { url }));
    else say(msg('serve.address', 'Tickcade is at {url}', { url }));
  }
}

function sayRestored(count: number): void {
  say(
    msg('serve.restored', '{count, plural, one {# room is} other {# rooms are}} back.', { count }),
  );
}

function sayBank(bank: Bank): void {
  const skipped = bank.skipped.length;
  if (skipped) {
    say(
      msg('serve.skipped', 'Skipped {skipped, plural, one {# item} other {# items}} of the bank.', {
        skipped,
      }),
    );
  }
  say(BANK_WARNING);
}

export async function serve(games: Registry, flags: ServeFlags): Promise<void> {
  // Node takes an empty address to mean every address.
  if (flags.host === '') {
    throw new InputError(msg('serve.badHost', '--host needs an address, such as 127.0.0.1.'));
  }
  const host = flags.lan ? EVERYWHERE : (flags.host ?? LOOPBACK);
  const publicAddress =
    flags.publicAddress === undefined ? undefined : checkedAddress(flags.publicAddress);
  const siblingHosts = flags.siblingHost?.map(checkedSibling);
  const bank =
    flags.bank === undefined ? undefined : await loadClassicBank(flags.bank, flags.bankSettings);
  const server = await startServer({
    ...flags,
    games,
    host,
    publicAddress,
    siblingHosts,
    files: { bank },
    log,
  });
  const classic = new ClassicPort(bank, flags.quizLanguage, say);
  const quizPort = await classic.listen(host, flags.quizPort);
  const stop = async (): Promise<void> => {
    classic.close();
    await server.close();
    process.exit(0);
  };
  process.once('SIGTERM', stop).once('SIGINT', stop).once('SIGHUP', stop);
  // Other commands end when their reader has gone. Games must not.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});

  sayAddresses(server.urls);
  const [quizUrl] = reachableUrls(host, quizPort);
  say(
    msg('serve.classicAddress', 'Classic quiz clients join {url}', {
      url: quizUrl.replace('http', 'tcp'),
    }),
  );
  if (server.restored > 0) sayRestored(server.restored);
  if (bank) sayBank(bank);
  const isPrivate = host === LOOPBACK && !publicAddress;
  if (isPrivate) {
    say(msg('serve.private', 'Only this machine can reach it. --lan lets your network in.'));
  }
  say(msg('serve.stop', 'Ctrl-C stops it. The same command brings its rooms back.'));
}
