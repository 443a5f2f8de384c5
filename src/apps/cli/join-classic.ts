// Plays Quiz on a classic port, which speaks lines of JSON over TCP and has no rooms.
import net, { type Socket } from 'node:net';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { quoted } from '../../engine/text.ts';
import { ClassicDriver, readServerMessage } from '../../games/quiz/classic/client.ts';
import { readLines } from '../../platform/node/lines.ts';
import { t } from '../../ui/language.ts';
import { exitButtons } from '../../ui/pages/parts.ts';
import type { StatusItem } from '../../ui/presenter.ts';
import type { PlayContext } from '../../ui/shell/play-context.ts';
import type { Shell } from '../../ui/shell/services.ts';
import { button, type Page } from '../../ui/widgets/menu.ts';

const DEFAULT_PORT = 8788;
const CONNECT_MS = 10_000;
const LONGEST_LINE = 64 * 1024;

interface ClassicAddress {
  host: string;
  port: number;
}

export function parseClassicAddress(typed: string): ClassicAddress {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url?.hostname)
    throw new InputError(
      msg('classic.badAddress', '{typed} is not of the form tcp://HOST:PORT.', {
        typed: quoted(typed),
      }),
    );
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || DEFAULT_PORT) };
}

function connect({ host, port }: ClassicAddress): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const socket = net.connect({ host, port, noDelay: true, keepAlive: true, timeout: CONNECT_MS });
    const fail = (): void => {
      socket.destroy();
      reject(
        new InputError(
          msg(
            'classic.noServer',
            'No quiz server answers at {host}:{port}. Check the address, and that the server is running.',
            { host, port },
          ),
        ),
      );
    };
    socket.on('error', fail).on('timeout', fail);
    socket.on('connect', () => resolve(socket.setTimeout(0)));
  });
}

/** Plays one game on a classic quiz port, ours or the predecessor's. */
export async function joinClassic(shell: Shell, address: ClassicAddress): Promise<void> {
  const loaded = await shell.games.load('quiz');
  const socket = await connect(address);
  const driver = new ClassicDriver((line) => socket.write(line));
  const server = (): StatusItem => ({
    label: t('classic.server', 'Server'),
    value: `${address.host}:${address.port}`,
  });
  const restart = (): Promise<void> => joinClassic(shell, address);
  const context: PlayContext = {
    driver,
    route: 'quiz/menu',
    unstoppable: true,
    facts: () => [server()],
    buttons: () =>
      driver.isOver() ? [button(t('play.again', 'Play again'), restart, { key: 'n' })] : [],
    restart,
    close: () => socket.destroy(),
  };
  shell.nav.showGame(loaded, loaded.optionsFrom({}), context);
  const waiting: Page = () => ({
    layout: 'page',
    card: loaded.card,
    title: t('classic.waiting', 'Waiting for an opponent'),
    facts: [
      server(),
      {
        label: t('classic.youAre', 'You are'),
        value: t('classic.player', 'Player {number}', { number: (driver.view().you ?? 0) + 1 }),
      },
    ],
    items: exitButtons(shell.nav),
  });
  shell.nav.open(waiting);
  readLines(socket, LONGEST_LINE, (line) => {
    const message = readServerMessage(line);
    if (message) driver.receive(message);
    if (message?.tipo === 'STATUS' && shell.nav.page === waiting) shell.nav.resume();
  });
  socket.on('close', () => driver.disconnected());
}
