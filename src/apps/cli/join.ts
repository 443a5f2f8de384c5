import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import type { Flags } from '../../ui/flags.ts';
import type { Games } from '../../ui/manifest.ts';
import { addExamples } from './examples.ts';
import { addScreenFlags, createApp, prepareScreen } from './play.ts';

const EXAMPLES = {
  'join KX4QT7 --name Ada': 'Enter a room on this machine',
  'join http://192.168.1.20:8787/#/join/KX4QT7': "Follow the link in a host's lobby",
  'join tcp://192.168.1.20:8788': 'Play on a classic quiz port',
};

async function joinClassicPort(games: Games, target: string, flags: Flags): Promise<void> {
  const stray = ['server', 'watch', 'name'].find((flag) => flags[flag] !== undefined);
  if (stray) {
    throw new InputError(
      msg('cli.roomsOnly', '--{stray} is for rooms, not for the classic quiz port.', { stray }),
    );
  }
  const { joinClassic, parseClassicAddress } = await import('./join-classic.ts');
  const address = parseClassicAddress(target);
  const app = createApp(games, flags);
  prepareScreen(app, flags);
  await joinClassic(app.shell, address);
  app.open();
}

async function join(games: Games, target: string, flags: Flags): Promise<void> {
  if (/^tcp:/i.test(target)) return joinClassicPort(games, target, flags);
  const { parseInvitation, parseServer } = await import('../../ui/pages/rooms/invitation.ts');
  const { joinRoom, rememberName } = await import('../../ui/pages/rooms/enter.ts');
  const app = createApp(games, flags);
  const named = flags.server === undefined ? undefined : parseServer(String(flags.server));
  const { code, server = app.rooms.server, linkKey } = parseInvitation(target);
  if (flags.name !== undefined) rememberName(app.shell, flags.name);
  prepareScreen(app, flags);
  await joinRoom(app.shell, {
    server: named ?? server,
    code,
    linkKey,
    watch: flags.watch === true,
  });
  app.open();
}

export const NAME_FLAG = ['--name <text>', 'What the others see. It is remembered'] as const;

export function addJoinCommand(program: Command, games: Games): void {
  const command = program
    .command('join')
    .description('Enter a room, or play on a classic quiz port')
    .argument('<room>', "A room's code or link, or tcp://HOST:PORT")
    .option('--server <url>', 'Where the code is from (default: this machine, port 8787)')
    .option('--watch', 'Take no seat')
    .option(...NAME_FLAG);
  addExamples(command, EXAMPLES);
  addScreenFlags(command).action((target: string) =>
    join(games, target, command.optsWithGlobals()),
  );
}
